package dev.gmpgo.vm.natives;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A native that other goroutines can observe, so an explorer may switch before it. It tells the
 * race detector itself what it does to its first parameter, as does one that {@link Parks}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Synchronizes {}
