package dev.parlor.games.match3.rules;

import dev.parlor.games.match3.model.Boss;
import dev.parlor.games.match3.model.Boss.Attack;
import dev.parlor.games.match3.model.Boss.Power;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Match3Event.Cleared;
import dev.parlor.games.match3.model.Match3Event.Cornered;
import dev.parlor.games.match3.model.Match3Event.Healed;
import dev.parlor.games.match3.model.Match3Event.Parried;
import dev.parlor.games.match3.model.Match3Event.Released;
import dev.parlor.games.match3.model.Match3Event.Struck;
import dev.parlor.games.match3.model.Match3Event.Threatened;
import dev.parlor.games.match3.model.Obstacle;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.Run;
import dev.parlor.games.match3.model.Threat;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The boss's part of a step, which follows the player's. */
final class Fight {
    private static final int HEALTH_A_JELLY = 1;

    private final Boss boss;
    private final Run run;
    private final Turn turn;
    private final Grid grid;
    private final Tally tally;
    private final RandomGenerator random;
    private final Aim aim;

    Fight(Boss boss, Run run, Turn turn, Grid grid, RandomGenerator random) {
        this.boss = boss;
        this.run = run;
        this.turn = turn;
        this.grid = grid;
        this.random = random;
        tally = turn.tally();
        aim = new Aim(grid, random);
    }

    /** A booster costs no move, and so brings no strike nearer. */
    void answer(boolean spentMove) {
        if (tally.goalsMet()) {
            return;
        }
        if (tally.isAtLastPoint()) {
            makeLastStand();
        } else if (run.threat().isEmpty()) {
            threaten(0);
        } else {
            carryOn(parry(run.threat().get()), spentMove);
        }
    }

    private void carryOn(Threat threat, boolean spentMove) {
        int inMoves = threat.inMoves() - (spentMove ? 1 : 0);
        if (tally.goalsMet()) {
            return;
        }
        if (threat.cells().isEmpty() && !run.threat().orElseThrow().cells().isEmpty()) {
            threaten(run.strikes());
        } else if (inMoves > 0) {
            turn.events()
                    .add(new Threatened(new Threat(threat.attack(), threat.cells(), inMoves, threat.weakColour())));
        } else {
            strike(threat);
        }
    }

    /** The threat without the marks that the player has just cleared. */
    private Threat parry(Threat threat) {
        if (boss.id() != Power.FROST) {
            return threat;
        }
        List<Integer> saved = threat.cells().stream().filter(this::wasCleared).toList();
        if (!saved.isEmpty()) {
            turn.events().add(new Parried(saved));
            tally.hurt(Wounds.BY_PARRY * saved.size());
            tally.report(turn.events());
        }
        List<Integer> left =
                threat.cells().stream().filter(cell -> !saved.contains(cell)).toList();
        return new Threat(threat.attack(), left, threat.inMoves(), threat.weakColour());
    }

    private boolean wasCleared(int cell) {
        return turn.events().stream()
                .anyMatch(event ->
                        event instanceof Cleared cleared && cleared.cells().contains(cell));
    }

    private void strike(Threat threat) {
        Attack attack = threat.attack();
        if (attack == Attack.FLOOD) {
            drinkJelly();
        }
        List<Integer> cells =
                threat.cells().stream().filter(cell -> aim.canHit(attack, cell)).toList();
        turn.change(new Struck(attack, cells, obstacleOf(attack)));
        turn.settle();
        if (tally.isAtLastPoint()) {
            makeLastStand();
        } else if (!tally.goalsMet()) {
            dropStone();
            threaten(run.strikes() + 1);
        }
    }

    private static Optional<Obstacle> obstacleOf(Attack attack) {
        return switch (attack) {
            case FLOOD -> Optional.of(Obstacle.JELLY);
            case FREEZE -> Optional.of(Obstacle.ICE);
            case CHAIN -> Optional.of(Obstacle.CHAIN);
            case LIGHTNING -> Optional.empty();
        };
    }

    private void drinkJelly() {
        List<Integer> jelly = grid.cellsWhere(cell -> grid.layers(Obstacle.JELLY, cell) > 0);
        if (!jelly.isEmpty()) {
            turn.events().add(new Healed(jelly));
            tally.hurt(-HEALTH_A_JELLY * jelly.size());
            tally.report(turn.events());
        }
    }

    /** Striking loosens his grip on a star stone, unless one is still on its way down. */
    private void dropStone() {
        if (grid.cellsWhere(cell -> grid.piece(cell) == Piece.STONE).isEmpty()) {
            turn.change(new Released(aim.forStone(), List.of()));
        }
    }

    private void threaten(int strikes) {
        List<Attack> attacks = boss.id().attacks();
        Attack attack = attacks.get(strikes % attacks.size());
        Optional<Integer> weakColour = boss.id() == Power.SHACKLES ? Optional.of(nextWeakColour()) : Optional.empty();
        turn.events().add(new Threatened(new Threat(attack, aim.of(attack), boss.every(), weakColour)));
    }

    private int nextWeakColour() {
        int colours = run.terms().colours();
        int before = run.threat().flatMap(Threat::weakColour).orElse(0);
        return (before + 1 + random.nextInt(colours - 1)) % colours;
    }

    /** He strikes no more, and a colour bomb that is spent comes back, so that the fight can always be finished. */
    private void makeLastStand() {
        if (!run.cornered()) {
            turn.events().add(new Cornered());
        }
        List<Integer> cells = aim.forColourBombs();
        if (!cells.isEmpty()) {
            turn.change(new Released(List.of(), cells));
        }
    }
}
