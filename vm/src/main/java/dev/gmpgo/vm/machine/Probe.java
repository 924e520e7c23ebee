package dev.gmpgo.vm.machine;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.vm.bytecode.Effects.Touch;
import dev.gmpgo.vm.frame.Site;
import dev.gmpgo.vm.frame.Trail;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import org.jspecify.annotations.Nullable;

/**
 * One touch of memory by an instruction of translated code, and the observer to be told of it.
 *
 * @param field the one that the instruction names, if it names one
 * @param boundIsLength whether the touch's bound is the length of a slice or a string
 */
public record Probe(Site site, int observer, Touch touch, int field, boolean boundIsLength) {
  /** Whether to leave the instruction to the interpreter this time. */
  public boolean needsFrame(Context context) {
    return context.machine.observer(observer).needsFrame(site);
  }

  public void fire(Context context, @Nullable Object value, long bound, @Nullable Object type) {
    Trail trail = requireNonNull(context.trail);
    trail.enter(site);
    context.machine.observer(observer).touching(context, this, value, bound, (Type) type);
    trail.leave();
  }

  /** Of a slice or a string. */
  public static long length(@Nullable Object value) {
    return value instanceof Str text ? text.length : Slice.len((Slice) value);
  }
}
