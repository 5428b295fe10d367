package dev.parlor.rooms.rules;

public enum Status {
    WAITING,
    PLAYING,
    OVER
}
