package dev.parlor.rooms.runtime;

import dev.parlor.engine.Refusal;
import dev.parlor.platform.json.Json;
import dev.parlor.rooms.audience.Client;
import dev.parlor.rooms.audience.Request;
import java.util.List;

/** A request to create, whose answer names the options that were passed over, whichever room gives it. */
record IgnoringRequest(Request asked, List<String> ignored) implements Request {
    @Override
    public String id() {
        return asked.id();
    }

    @Override
    public Client client() {
        return asked.client();
    }

    @Override
    public void answer(String snapshot) {
        asked.answer(snapshot.substring(0, snapshot.lastIndexOf('}')) + ",\"ignored\":" + Json.write(ignored) + "}");
    }

    @Override
    public void refuse(Refusal refusal) {
        asked.refuse(refusal);
    }
}
