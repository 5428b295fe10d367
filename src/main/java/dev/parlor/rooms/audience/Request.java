package dev.parlor.rooms.audience;

import dev.parlor.engine.Refusal;

/** A client's request. It gets exactly one answer; any after the first is dropped. */
public interface Request {
    String id();

    Client client();

    void answer(String message);

    void refuse(Refusal refusal);
}
