package io.gsonfire;

/** Imported, and never used. */
public interface TypeSelector<T> {}
