package dev.parlor.games.match3;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** What a page would keep, built from events as JSON by the protocol's manual. It shares no code with the server. */
final class PageModel {
    private final Map<Integer, String> pieces = new HashMap<>();
    private final Map<String, Integer> layers = new HashMap<>();
    private final Set<Integer> holes = new HashSet<>();
    private final int cols;
    private long score;

    /** From a view, or from the board of {@code dealt}. */
    PageModel(JsonNode board) {
        cols = board.path("cols").intValue();
        score = board.path("score").asLong(0);
        JsonNode gems = board.path("gems");
        IntStream.range(0, gems.size())
                .filter(cell -> !gems.path(cell).isNull())
                .forEach(cell -> pieces.put(cell, gems.path(cell) + " plain"));
        board.path("specials").forEach(this::empower);
        board.path("stones").forEach(cell -> pieces.put(cell.intValue(), "stone"));
        board.path("holes").forEach(cell -> holes.add(cell.intValue()));
        board.path("obstacles")
                .forEach(cover -> layers.put(
                        cover.path("obstacle").stringValue() + cover.path("cell"),
                        cover.path("layers").intValue()));
    }

    List<Object> contents() {
        return List.of(pieces, layers, holes, score);
    }

    void take(JsonNode event) {
        score += event.path("points").asLong(0);
        switch (event.path("type").stringValue()) {
            case "swapped" -> {
                int from = event.path("from").intValue();
                pieces.put(from, pieces.put(event.path("to").intValue(), lift(from)));
            }
            case "cleared", "delivered" -> event.path("cells").forEach(cell -> lift(cell.intValue()));
            case "transformed" -> event.path("specials").forEach(this::empower);
            case "special-made" ->
                setDown(
                        event.path("cell").intValue(),
                        event.path("colour").asInt(-1) + " "
                                + event.path("special").stringValue());
            case "chipped" -> chip(event);
            case "struck" ->
                event.path("cells")
                        .forEach(cell -> strike(event.path("obstacle").asString(""), cell));
            case "released" -> {
                event.path("stones").forEach(cell -> replace(cell.intValue(), "stone"));
                event.path("colourBombs").forEach(cell -> replace(cell.intValue(), "-1 colour-bomb"));
            }
            case "fell" -> {
                event.path("paths").forEach(this::checkFall);
                move(event.path("paths"));
            }
            case "shuffled" -> move(event.path("paths"));
            case "spawned" -> {
                for (int index = 0; index < event.path("gems").size(); index++) {
                    checkFall(event.path("paths").path(index));
                    setDown(
                            end(event.path("paths").path(index)),
                            event.path("gems").path(index) + " plain");
                }
            }
            case "repainted" -> {
                for (int index = 0; index < event.path("gems").size(); index++) {
                    int cell = event.path("cells").path(index).intValue();
                    setDown(
                            cell,
                            lift(cell)
                                    .replaceFirst(
                                            "\\d+",
                                            event.path("gems").path(index).toString()));
                }
            }
            default -> {}
        }
    }

    private void empower(JsonNode at) {
        int cell = at.path("cell").intValue();
        pieces.put(
                cell,
                pieces.getOrDefault(cell, "-1 plain")
                        .replace("plain", at.path("special").stringValue()));
    }

    private void strike(String obstacle, JsonNode cell) {
        if (obstacle.isEmpty() || obstacle.equals("ice")) {
            lift(cell.intValue());
        }
        if (!obstacle.isEmpty()) {
            layers.merge(obstacle + cell, 1, Integer::sum);
        }
    }

    private void replace(int cell, String piece) {
        check(lift(cell).endsWith("plain"), "more than a plain gem gave way", cell);
        setDown(cell, piece);
    }

    private void chip(JsonNode event) {
        for (int index = 0; index < event.path("cells").size(); index++) {
            String key =
                    event.path("obstacle").stringValue() + event.path("cells").path(index);
            int left = event.path("layers").path(index).intValue();
            check(layers.remove(key) == left + 1, "more or less than a layer went", key);
            if (left > 0) {
                layers.put(key, left);
            }
        }
    }

    private void move(JsonNode paths) {
        var landing = new HashMap<Integer, String>();
        paths.forEach(path ->
                check(landing.put(end(path), lift(path.path(0).intValue())) == null, "two land together", path));
        landing.forEach(this::setDown);
    }

    /** Each leg is a drop through nothing fixed, or one step down and across. */
    private void checkFall(JsonNode path) {
        for (int leg = 1; leg < path.size(); leg++) {
            int from = path.path(leg - 1).intValue();
            int to = path.path(leg).intValue();
            int across = Math.abs(to % cols - from % cols);
            check(to > from && (across == 0 || (across == 1 && to / cols == from / cols + 1)), "no fall", path);
            for (int cell = to; cell > from + 1; cell -= cols) {
                check(!isFixed(cell), "fell through an obstacle", path);
            }
        }
    }

    private boolean isFixed(int cell) {
        return layers.containsKey("ice" + cell) || layers.containsKey("chain" + cell);
    }

    private String lift(int cell) {
        check(pieces.containsKey(cell) && !isFixed(cell), "nothing to lift", cell);
        return pieces.remove(cell);
    }

    private void setDown(int cell, String piece) {
        check(pieces.put(cell, piece) == null && !holes.contains(cell) && !isFixed(cell), "no room", cell);
    }

    private static int end(JsonNode path) {
        return path.path(path.size() - 1).intValue();
    }

    private static void check(boolean holds, String fault, Object where) {
        if (!holds) {
            throw new AssertionError(fault + ": " + where);
        }
    }
}
