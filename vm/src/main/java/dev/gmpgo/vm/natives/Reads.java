package dev.gmpgo.vm.natives;

import dev.gmpgo.vm.bytecode.Extent;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The native reads the memory behind this parameter, which the race detector then sees. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Reads {
  Extent value() default Extent.ALL;
}
