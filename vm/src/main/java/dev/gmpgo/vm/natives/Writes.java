package dev.gmpgo.vm.natives;

import dev.gmpgo.vm.bytecode.Extent;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The native writes the memory behind this parameter, and may also read it. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Writes {
  Extent value() default Extent.ALL;
}
