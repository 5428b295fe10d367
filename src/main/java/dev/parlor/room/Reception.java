package dev.parlor.room;

import static dev.parlor.engine.Refusal.Code.LOCKED;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parlor.engine.Mode.Seating;
import dev.parlor.journal.Append;
import dev.parlor.journal.Journal;
import dev.parlor.limits.Rate;
import dev.parlor.room.Mailboxes.Mailbox;
import dev.parlor.storage.Ids;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Answers a request to create: with the room that it got before, with a quick match that waits, or with a new room. */
@Component
class Reception {
    /** A resend that raced with its first copy, an invitation code that is taken, or another server's quick match. */
    private static final int RETRIES = 5;

    private final Services services;
    private final Journal journal;
    private final Mailboxes mailboxes;
    private final RoomAccess access;

    Reception(Services services, Mailboxes mailboxes, RoomAccess access) {
        this.services = services;
        this.journal = services.journal();
        this.mailboxes = mailboxes;
        this.access = access;
    }

    CompletableFuture<Boolean> create(Request request, String game, String mode, JsonNode options) {
        return journal.isAvailable() ? create(request, game, mode, options, RETRIES) : Failures.unavailable();
    }

    private CompletableFuture<Boolean> create(
            Request request, String game, String mode, JsonNode options, int retries) {
        String id = Ids.next(services.clock().millis());
        return mailboxes
                .post(
                        id,
                        mailbox -> unlessAnswered(request, () -> {
                            Rulebook<?> book = access.book(game).forMode(mode);
                            return services.slowLane().runFor(book.game(), request.client(), () -> {
                                Order order = services.opener().order(book, book.mode(mode), options);
                                return services.hooks()
                                        .prepare(order)
                                        .map(slowWork -> slowWork.thenCompose(
                                                done -> create(request, game, mode, options, retries)))
                                        .orElseGet(() ->
                                                place(order, request, () -> open(mailbox, id, book, order, request)));
                            });
                        }))
                .exceptionallyCompose(failure -> Failures.isConflict(failure) && retries > 0
                        ? create(request, game, mode, options, retries - 1)
                        : failedFuture(failure));
    }

    private CompletableFuture<Boolean> unlessAnswered(Request request, Supplier<CompletableFuture<Boolean>> answer) {
        return journal.roomAnswering(request.client().playerId(), request.id())
                .map(earlier -> access.run(earlier, request.client().playerId(), room -> room.watch(request)))
                .orElseGet(answer);
    }

    private CompletableFuture<Boolean> place(Order order, Request request, Supplier<CompletableFuture<Boolean>> open) {
        if (order.terms().seating() == Seating.QUICK_MATCH) {
            return inLine(order, request, open);
        }
        return services.hooks()
                .roomToResume(order, request.client().playerId())
                .map(earlier -> access.run(
                        earlier,
                        request.client().playerId(),
                        room -> room.history.storeAsAnswerTo(request).thenCompose(stored -> room.watch(request))))
                .orElseGet(open);
    }

    /** Those who ask for the same take turns, so that each finds the room of the one before. */
    private CompletableFuture<Boolean> inLine(Order order, Request request, Supplier<CompletableFuture<Boolean>> open) {
        if (services.players().get(request.client().playerId()).bot()) {
            throw new RefusedException(LOCKED.because("quick match is for people; a bot plays by invitation"));
        }
        return mailboxes.post(
                order.wish(),
                line -> unlessAnswered(
                        request,
                        () -> journal.roomWaitingFor(order.wish())
                                .map(waiting ->
                                        access.ask(waiting, request.client().playerId(), room -> room.pair(request)))
                                .orElseGet(() -> completedFuture(false))
                                .thenCompose(paired -> paired ? completedFuture(true) : open.get())));
    }

    private <S> CompletableFuture<Boolean> open(
            Mailbox mailbox, String id, Rulebook<S> book, Order order, Request request) {
        String player = request.client().playerId();
        services.quotas().requireFreeSeat(player);
        services.quotas().requireStorage(player);
        var append = new Append();
        var opened = services.opener()
                .create(book, order, id, request, services.clock().millis(), append);
        services.limits().spend(Rate.STORED_CHARACTERS, player, append.characters());
        long submittedAt = services.clock().millis();
        return journal.append(append)
                .whenCompleteAsync((durable, failure) -> {}, services.workers().executor())
                .thenCompose(durable -> {
                    var room = new Room<>(services, new History<>(services, book, opened), () -> mailbox.postedAt);
                    mailbox.room = room;
                    room.audience.admit(request);
                    return room.upkeep.giveBackDelay(submittedAt).handle((done, failure) -> true);
                });
    }
}
