package dev.parlor.room;

import dev.parlor.journal.Journal;
import dev.parlor.journal.Uptime;
import dev.parlor.limits.Limits;
import dev.parlor.limits.ReadPool;
import dev.parlor.peers.Peers;
import dev.parlor.player.Players;
import dev.parlor.progress.ProgressStore;
import java.time.Clock;
import org.springframework.stereotype.Component;

/** What every room in memory works with, behind one reference. */
@Component
record Services(
        Journal journal,
        Uptime uptime,
        Opener opener,
        Hooks hooks,
        ResultRecorder results,
        ProgressStore progress,
        Players players,
        Limits limits,
        Quotas quotas,
        Workers workers,
        Peers peers,
        Elsewhere elsewhere,
        SlowLane slowLane,
        Thinking thinking,
        ReadPool reads,
        Clock clock) {}
