package dev.parlor.games.match3.adventure;

import dev.parlor.engine.LevelFiles;
import java.util.ArrayList;
import java.util.List;

/** The bosses and riddles. They stand beside the levels: each opens when a level is won, and no level waits for one. */
public record Quests(List<BossLevel> bosses, List<RiddleLevel> riddles) {
    public static Quests readAll(LevelFiles files, String game, int levels) {
        var bosses = new ArrayList<BossLevel>();
        var riddles = new ArrayList<RiddleLevel>();
        files.read(game + "/bosses", BossLevel.class, file -> bosses.add(file.checked(bosses.size() + 1)));
        files.read(game + "/riddles", RiddleLevel.class, file -> riddles.add(file.checked(riddles.size() + 1, levels)));
        return new Quests(List.copyOf(bosses), List.copyOf(riddles));
    }
}
