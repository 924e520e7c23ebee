package dev.gmpgo.vm.natives;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The native neither reads nor writes shared memory behind this parameter. It only passes it on,
 * looks at what never changes, or is given what no other goroutine can have.
 *
 * <p>On a class, it is said of each parameter of type {@code Object} or {@code Iface} that says
 * nothing else: they are handles that guard themselves, or are only looked at.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.TYPE})
public @interface Untouched {}
