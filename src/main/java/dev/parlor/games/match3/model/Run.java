package dev.parlor.games.match3.model;

import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.games.match3.model.Match3Event.Advanced;
import dev.parlor.games.match3.model.Match3Event.BoosterUsed;
import dev.parlor.games.match3.model.Match3Event.CashedIn;
import dev.parlor.games.match3.model.Match3Event.Chipped;
import dev.parlor.games.match3.model.Match3Event.Cleared;
import dev.parlor.games.match3.model.Match3Event.ClockStarted;
import dev.parlor.games.match3.model.Match3Event.Cornered;
import dev.parlor.games.match3.model.Match3Event.Dealt;
import dev.parlor.games.match3.model.Match3Event.Delivered;
import dev.parlor.games.match3.model.Match3Event.Judged;
import dev.parlor.games.match3.model.Match3Event.MovesOffered;
import dev.parlor.games.match3.model.Match3Event.Prepared;
import dev.parlor.games.match3.model.Match3Event.Rested;
import dev.parlor.games.match3.model.Match3Event.Restocked;
import dev.parlor.games.match3.model.Match3Event.Spawned;
import dev.parlor.games.match3.model.Match3Event.Struck;
import dev.parlor.games.match3.model.Match3Event.Swapped;
import dev.parlor.games.match3.model.Match3Event.Threatened;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The state of one game. It never changes once returned: {@link #after} fills in a copy. */
public final class Run {
    private final Prepared terms;
    private Grid grid;
    private int[] spawnedByColumn;
    private long score;
    private List<Integer> done;
    private List<Stock> boosters;
    private int rests;
    private int offeredMoves;
    private int strikes;
    private boolean cornered;
    private boolean boosted;
    private boolean over;
    private @Nullable Integer movesLeft;
    private @Nullable Clock clock;
    private @Nullable Move hint;
    private @Nullable Threat threat;
    private @Nullable Judged verdict;

    public Run(Prepared terms, Dealt dealt) {
        this.terms = terms;
        grid = dealt.board().toGrid();
        spawnedByColumn = new int[grid.cols()];
        done = Collections.nCopies(terms.goals().size(), 0);
        boosters = terms.boosters();
        movesLeft = terms.moves().orElse(null);
    }

    private Run(Run before) {
        terms = before.terms;
        grid = before.grid;
        spawnedByColumn = before.spawnedByColumn;
        score = before.score;
        done = before.done;
        boosters = before.boosters;
        rests = before.rests;
        offeredMoves = before.offeredMoves;
        boosted = before.boosted;
        over = before.over;
        movesLeft = before.movesLeft;
        clock = before.clock;
        hint = before.hint;
        threat = before.threat;
        strikes = before.strikes;
        cornered = before.cornered;
        verdict = before.verdict;
    }

    public Run after(Event event) {
        var next = new Run(this);
        if (event instanceof Match3Event.BoardChange change) {
            next.grid = grid.copy();
            BoardChanges.apply(change, next.grid);
        }
        next.note(event);
        return next;
    }

    private void note(Event event) {
        if (event instanceof Cleared cleared) {
            score += cleared.points();
        } else if (event instanceof Spawned spawned) {
            spawnedByColumn = spawnedByColumn.clone();
            spawned.paths().forEach(path -> spawnedByColumn[path.get(0) % grid.cols()]++);
        } else if (event instanceof Swapped swapped) {
            movesLeft = swapped.movesLeft().orElse(null);
            if (clock != null) {
                clock = new Clock(swapped.readyAt().orElse(clock.readyAt()), clock.endsAt());
            }
        } else if (event instanceof Rested rested) {
            hint = rested.hint();
            rests++;
        } else if (event instanceof Advanced advanced) {
            done = advanced.done();
        } else if (event instanceof Chipped chipped) {
            score += chipped.points();
        } else if (event instanceof Delivered delivered) {
            score += delivered.points();
        } else if (event instanceof CashedIn cashed) {
            score += cashed.points();
            movesLeft = cashed.movesLeft();
        } else if (event instanceof BoosterUsed used) {
            noteBooster(used);
        } else if (event instanceof Restocked restocked) {
            boosters = restocked.boosters();
        } else if (event instanceof MovesOffered offered) {
            offeredMoves = offered.moves();
        } else if (event instanceof ClockStarted started) {
            clock = new Clock(started.readyAt(), started.endsAt());
        } else if (event instanceof Threatened threatened) {
            threat = threatened.threat();
        } else if (event instanceof Struck) {
            strikes++;
        } else if (event instanceof Cornered) {
            cornered = true;
            threat = null;
        } else if (event instanceof Judged judged) {
            verdict = judged;
            close();
        } else if (event instanceof Finished) {
            close();
        }
    }

    public Run later(long ms) {
        var next = new Run(this);
        next.clock = clock == null ? null : clock.later(ms);
        return next;
    }

    private void noteBooster(BoosterUsed used) {
        boosted = true;
        offeredMoves = 0;
        used.movesLeft().ifPresent(moves -> movesLeft = moves);
        boosters = boosters.stream()
                .map(stock -> stock.booster() == used.booster()
                        ? new Stock(used.booster(), used.left(), stock.earned())
                        : stock)
                .toList();
    }

    private void close() {
        over = true;
        threat = null;
        offeredMoves = 0;
    }

    public Prepared terms() {
        return terms;
    }

    public Grid copyOfGrid() {
        return grid.copy();
    }

    /** How many gems each column's supply has given. */
    public int[] spawnedByColumn() {
        return spawnedByColumn.clone();
    }

    public long score() {
        return score;
    }

    public List<Integer> done() {
        return done;
    }

    public List<Stock> boosters() {
        return boosters;
    }

    public Stock stock(Booster booster) {
        return boosters.stream()
                .filter(stock -> stock.booster() == booster)
                .findFirst()
                .orElseGet(() -> new Stock(booster, 0, 0));
    }

    /** How often the board has come to rest, which gives each step random values of its own. */
    public int rests() {
        return rests;
    }

    /** 0 unless an offer waits for its answer. */
    public int offeredMoves() {
        return offeredMoves;
    }

    public boolean boosted() {
        return boosted;
    }

    public boolean over() {
        return over;
    }

    public Optional<Integer> movesLeft() {
        return Optional.ofNullable(movesLeft);
    }

    public Optional<Clock> clock() {
        return Optional.ofNullable(clock);
    }

    public Optional<Move> hint() {
        return Optional.ofNullable(hint);
    }

    public Optional<Threat> threat() {
        return Optional.ofNullable(threat);
    }

    /** How often the boss has struck. */
    public int strikes() {
        return strikes;
    }

    public boolean cornered() {
        return cornered;
    }

    /** Empty while the run goes on, and for one that was given up. */
    public Optional<Judged> verdict() {
        return Optional.ofNullable(verdict);
    }
}
