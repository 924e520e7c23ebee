package dev.gmpgo.vm.natives;

import dev.gmpgo.vm.bytecode.Effect;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A native's effects that have no annotation of their own. On a class, it is said of all its
 * natives.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Does {
  Effect[] value();
}
