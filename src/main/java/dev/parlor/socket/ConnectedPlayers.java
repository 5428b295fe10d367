package dev.parlor.socket;

import java.util.Set;

/** Who has a socket open. */
public interface ConnectedPlayers {
    Set<String> ids();
}
