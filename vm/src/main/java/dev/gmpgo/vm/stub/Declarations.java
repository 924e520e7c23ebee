package dev.gmpgo.vm.stub;

import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Effects;
import dev.gmpgo.vm.bytecode.Effects.Touch;
import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Blocking;
import dev.gmpgo.vm.natives.Bound;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.ReadsFrames;
import dev.gmpgo.vm.natives.Synchronizes;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.GoMap;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Pointer;
import dev.gmpgo.vm.value.Slice;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the effects of a native from the annotations on its method. */
final class Declarations {
  /** What leads to Go's memory. An {@code Object} or an {@code Iface} may. */
  private static final List<Class<?>> MEMORY =
      List.of(Slice.class, GoMap.class, GoMap.Iterator.class, Struct.class, Pointer.class);

  private final Method method;

  /** The Go parameters. */
  private final List<Parameter> params;

  private final List<Touch> touches = new ArrayList<>();

  private Declarations(Method method) {
    this.method = method;
    List<Parameter> all = List.of(method.getParameters());
    params =
        all.subList(!all.isEmpty() && all.get(0).getType() == Context.class ? 1 : 0, all.size());
  }

  /**
   * What the method declares.
   *
   * @throws IllegalStateException if it takes memory and does not say what it does to it
   */
  static Effects of(Method method) {
    Declarations declared = new Declarations(method);
    for (int i = 0; i < declared.params.size(); i++) {
      declared.read(i);
    }
    return new Effects(declared.flags(), List.copyOf(declared.touches));
  }

  private int flags() {
    int flags =
        bits(method.getAnnotation(Does.class))
            | bits(method.getDeclaringClass().getAnnotation(Does.class));
    flags |= method.isAnnotationPresent(Parks.class) ? Effect.PARKS.bit() : 0;
    flags |= method.isAnnotationPresent(Blocking.class) ? Effect.BLOCKS.bit() : 0;
    flags |= method.isAnnotationPresent(ReadsFrames.class) ? Effect.READS_FRAMES.bit() : 0;
    return flags | (method.isAnnotationPresent(Synchronizes.class) ? Effect.SYNCHRONIZES.bit() : 0);
  }

  private static int bits(@Nullable Does does) {
    int bits = 0;
    for (Effect effect : does == null ? new Effect[0] : does.value()) {
      bits |= effect.bit();
    }
    return bits;
  }

  private void read(int operand) {
    Parameter param = params.get(operand);
    Reads reads = param.getAnnotation(Reads.class);
    Writes writes = param.getAnnotation(Writes.class);
    if (reads != null) {
      add(/* writes= */ false, operand, reads.value());
    }
    if (writes != null) {
      add(/* writes= */ true, operand, writes.value());
    }
    if (reads == null
        && writes == null
        && !param.isAnnotationPresent(Untouched.class)
        && mustDeclare(operand)) {
      throw problem(operand, "must be marked @Reads, @Writes or @Untouched");
    }
  }

  private boolean mustDeclare(int operand) {
    Class<?> type = params.get(operand).getType();
    boolean reportsItself =
        method.isAnnotationPresent(Synchronizes.class) || method.isAnnotationPresent(Parks.class);
    if (operand == 0 && reportsItself && type != Slice.class) {
      return false;
    } else if (type == Object.class || type == Iface.class) {
      return !method.getDeclaringClass().isAnnotationPresent(Untouched.class);
    }
    for (Class<?> memory : MEMORY) {
      if (memory.isAssignableFrom(type)) {
        return true;
      }
    }
    return false;
  }

  private void add(boolean writes, int operand, Extent extent) {
    int type = typeOperand();
    boolean needsBound = extent == Extent.ELEMENT || extent == Extent.PREFIX;
    int before = touches.size();
    for (int i = 0; i < params.size() && (needsBound || extent == Extent.APPENDED); i++) {
      if (i != operand && params.get(i).isAnnotationPresent(Bound.class)) {
        touches.add(new Touch(writes, operand, extent, i, type));
      }
    }
    if (touches.size() > before) {
      return;
    } else if (needsBound) {
      throw problem(operand, "needs another to be marked @Bound");
    } else if ((extent == Extent.AGGREGATE || extent == Extent.KEY) && type == Effects.ABSENT) {
      throw problem(operand, "needs another to be its Type");
    } else if (extent == Extent.FILLED
        && !(writes
            && (method.getReturnType() == int.class || method.getReturnType() == long.class))) {
      throw problem(operand, "can be filled only by a write that returns a count");
    } else if (extent == Extent.FIELD) {
      throw problem(operand, "has an extent that only instructions have");
    }
    touches.add(new Touch(writes, operand, extent, Effects.ABSENT, type));
  }

  private int typeOperand() {
    for (int i = 0; i < params.size(); i++) {
      if (params.get(i).getType() == Type.class) {
        return i;
      }
    }
    return Effects.ABSENT;
  }

  private IllegalStateException problem(int operand, String text) {
    String name = method.getDeclaringClass().getSimpleName() + "." + method.getName();
    String type = params.get(operand).getType().getSimpleName();
    return new IllegalStateException(
        name + ": Go parameter " + (operand + 1) + " (" + type + ") " + text);
  }
}
