package dev.gmpgo.vm.frame;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.OpenDefer;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Function;
import org.jspecify.annotations.Nullable;

/** Takes a frame's deferred calls from it, whether it has a {@link DeferList} or open defers. */
public final class Deferred {
  private Deferred() {}

  public static boolean isAnyLeft(Frame frame) {
    Code code = frame.function.code;
    if (code.deferLocal == Code.NONE) {
      return false;
    }
    return code.openDefers.isEmpty()
        ? DeferList.pending((DeferList) frame.refs[code.deferLocal])
        : frame.words[code.deferLocal] != 0;
  }

  /** The latest, of which there must be one. A nil func was deferred if it is null. */
  public static @Nullable Closure take(Frame frame) {
    Function function = frame.function;
    int local = function.code.deferLocal;
    if (function.code.openDefers.isEmpty()) {
      return DeferList.pop((DeferList) requireNonNull(frame.refs[local]));
    }
    long bit = Long.highestOneBit(frame.words[local]);
    frame.words[local] ^= bit;
    OpenDefer latest = function.code.openDefers.get(Long.numberOfTrailingZeros(bit));
    if (latest.callee() == Code.NONE) {
      return (Closure) frame.refs[latest.firstLocal()];
    }
    Struct prototype = (Struct) function.link(latest.shape());
    Struct captured = prototype.withFields(frame.words, frame.refs, latest.firstLocal());
    return new Closure(function.callee(latest.callee()), captured);
  }
}
