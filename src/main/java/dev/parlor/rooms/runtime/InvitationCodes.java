package dev.parlor.rooms.runtime;

import static java.util.concurrent.CompletableFuture.supplyAsync;

import dev.parlor.engine.Refusal;
import dev.parlor.platform.limits.Rate;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.pools.RoomThreads;
import dev.parlor.rooms.rules.RefusedException;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Component;

/** Finds the room of a code for a socket. The tries count with those that its address makes on the home page. */
@Component
record InvitationCodes(Journal journal, Quotas quotas, RoomThreads threads) {
    CompletableFuture<String> roomOf(String code, String address) {
        return quotas.within(Rate.CODE_GUESSES, address, () -> supplyAsync(() -> find(code), threads.executor()));
    }

    private String find(String code) {
        return journal.roomWithCode(code)
                .orElseThrow(() -> new RefusedException(
                        Refusal.Code.NOT_FOUND.because("no unfinished room has the code " + code)));
    }
}
