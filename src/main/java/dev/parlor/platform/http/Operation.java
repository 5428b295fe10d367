package dev.parlor.platform.http;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What the OpenAPI document says of a route, beyond what its method's signature shows. Every route under /api has one. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Operation {
    /** A summary, in a few words. */
    String value();

    /** The record that the request's JSON is read into. */
    Class<?> body() default void.class;

    /** The record of the answer's JSON, where the method does not return it. */
    Class<?> answer() default void.class;

    /** Parameters that the method reads from the request itself. */
    String[] query() default {};
}
