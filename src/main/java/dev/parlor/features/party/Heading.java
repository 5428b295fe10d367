package dev.parlor.features.party;

/** A party's own row. */
record Heading(String id, String code, String name, String hostId, int version) {}
