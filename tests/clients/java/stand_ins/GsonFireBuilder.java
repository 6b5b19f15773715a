package io.gsonfire;

import com.google.gson.GsonBuilder;

/** gson-fire serves schemas with a discriminator. Ours has none, so the client asks it only for a builder. */
public class GsonFireBuilder {
    public GsonBuilder createGsonBuilder() {
        return new GsonBuilder();
    }
}
