package dev.parlor.room;

public enum Status {
    WAITING,
    PLAYING,
    OVER
}
