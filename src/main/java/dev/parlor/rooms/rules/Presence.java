package dev.parlor.rooms.rules;

/** Whether a seat's player has a socket in the room, and since when that has been so. */
public record Presence(boolean connected, long since) {}
