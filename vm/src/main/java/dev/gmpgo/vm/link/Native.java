package dev.gmpgo.vm.link;

import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Effects;
import dev.gmpgo.vm.bytecode.Effects.Touch;
import dev.gmpgo.vm.bytecode.Extent;
import java.util.ArrayList;
import java.util.List;

/** The generated stub of one native. It carries the annotations, so a run needs no reflection. */
public abstract class Native extends Entry {
  private static final int CHARS_PER_TOUCH = 5;

  public final boolean blocks;

  /** Whether what it writes is known only once it has returned. */
  public final boolean fills;

  public final Effects effects;

  /** The arguments are an {@link Effects}' flags, and its touches as {@link #pack} gives them. */
  protected Native(int flags, String packed) {
    List<Touch> touches = new ArrayList<>();
    boolean anyFills = false;
    for (int at = 0; at < packed.length(); at += CHARS_PER_TOUCH) {
      Extent extent = Extent.values()[packed.charAt(at + 2)];
      anyFills |= extent == Extent.FILLED;
      touches.add(
          new Touch(
              packed.charAt(at) != 0,
              packed.charAt(at + 1),
              extent,
              (short) packed.charAt(at + 3),
              (short) packed.charAt(at + 4)));
    }
    effects = new Effects(flags, List.copyOf(touches));
    blocks = effects.has(Effect.BLOCKS);
    fills = anyFills;
  }

  /** Touches as one constant of a class file. */
  public static String pack(List<Touch> touches) {
    StringBuilder packed = new StringBuilder();
    for (Touch touch : touches) {
      packed.append((char) (touch.writes() ? 1 : 0)).append((char) touch.operand());
      packed
          .append((char) touch.extent().ordinal())
          .append((char) touch.bound())
          .append((char) touch.type());
    }
    return packed.toString();
  }

  /** The name of the stub class for {@code a.b.Class.method}. */
  public static String stubName(String nativeMethod) {
    int dot = nativeMethod.lastIndexOf('.');
    return nativeMethod.substring(0, dot) + "$$" + nativeMethod.substring(dot + 1);
  }
}
