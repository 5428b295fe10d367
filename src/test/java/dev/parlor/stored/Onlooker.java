package dev.parlor.stored;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Follows one board through the steps that the site serves, as a client would, with none of the games' code. */
final class Onlooker {
    /** Marks, tiles or gems by cell, or where the pigs are; and the points, the tiles moved or the marks placed. */
    record Ending(List<String> board, long score) {
        static Ending of(JsonNode view) {
            if (view.has("board")) {
                String marks = view.get("board").asString();
                return new Ending(
                        List.of(marks.split("")), marks.replace(".", "").length());
            } else if (view.has("tiles")) {
                return new Ending(cells(view.get("tiles")), view.get("moves").asLong());
            }
            return new Ending(
                    view.has("gems") ? cells(view.get("gems")) : places(view.get("pigs")),
                    view.get("score").asLong());
        }
    }

    /** Of any other game, only the snapshots and the result are checked. */
    static final Set<String> KNOWN_GAMES = Set.of("tictactoe", "ultimate", "gomoku", "match3", "sliding", "slingshot");

    private static final String NO_GEM = "null";

    private final int cols;
    private List<String> board;
    private long score;

    Onlooker(JsonNode firstView) {
        cols = firstView.path("cols").asInt(0);
        board = new ArrayList<>(Ending.of(firstView).board());
        score = Ending.of(firstView).score();
    }

    Ending ending() {
        return new Ending(board, score);
    }

    void follow(JsonNode event) {
        score += event.path("points").asLong(0);
        switch (event.get("type").asString()) {
            case "placed" -> {
                board.set(event.get("cell").asInt(), event.get("seat").asInt() == 0 ? "X" : "O");
                score++;
            }
            case "slid" -> score += slide(event);
            case "undone" -> score -= slide(event);
            case "swapped" ->
                Collections.swap(
                        board, event.get("from").asInt(), event.get("to").asInt());
            case "cleared", "delivered" -> event.get("cells").forEach(cell -> board.set(cell.asInt(), NO_GEM));
            case "struck" -> {
                if (event.path("obstacle").asString("ice").equals("ice")) {
                    event.get("cells").forEach(cell -> board.set(cell.asInt(), NO_GEM));
                }
            }
            case "released" ->
                List.of("stones", "colourBombs")
                        .forEach(kind -> event.get(kind).forEach(cell -> board.set(cell.asInt(), NO_GEM)));
            case "special-made" ->
                board.set(
                        event.get("cell").asInt(),
                        event.has("colour") ? event.get("colour").toString() : NO_GEM);
            case "fell", "shuffled" -> {
                List<String> lifted = event.get("paths")
                        .valueStream()
                        .map(path -> board.set(path.get(0).asInt(), NO_GEM))
                        .toList();
                land(event.get("paths"), lifted);
            }
            case "spawned" -> land(event.get("paths"), cells(event.get("gems")));
            case "repainted" -> land(event.get("cells"), cells(event.get("gems")));
            case "settled" -> {
                score += event.get("bonus").asLong();
                board = places(event.at("/scene/pigs"));
            }
            default -> {}
        }
    }

    private int slide(JsonNode event) {
        int cell = event.get("cell").asInt();
        int blank = board.indexOf("0");
        int step = Integer.signum(cell - blank) * (cell / cols == blank / cols ? 1 : cols);
        for (int gap = blank; gap != cell; gap += step) {
            Collections.swap(board, gap, gap + step);
        }
        return (cell - blank) / step;
    }

    /** Each place is a cell, or a path that ends on one. */
    private void land(JsonNode places, List<String> pieces) {
        for (int index = 0; index < pieces.size(); index++) {
            JsonNode place = places.get(index);
            board.set((place.isArray() ? place.get(place.size() - 1) : place).asInt(), pieces.get(index));
        }
    }

    private static List<String> cells(JsonNode list) {
        return list.valueStream().map(JsonNode::toString).toList();
    }

    private static List<String> places(JsonNode pigs) {
        return pigs.valueStream().map(pig -> pig.get("x") + "," + pig.get("y")).toList();
    }
}
