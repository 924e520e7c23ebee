package dev.gmpgo.vm.frame;

import dev.gmpgo.vm.link.Function;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One call in progress. Its locals and then its operands are numbered slots; a slot is in {@link
 * #words} or in {@link #refs} according to its kind.
 */
public final class Frame {
  public final long[] words;
  public final @Nullable Object[] refs;
  public Function function;

  /** The next instruction. Stale while the frame runs: stored before a call, stop or panic. */
  public int pc;

  /** The first free slot, stored along with {@link #pc}. A callee's results go here. */
  public int sp;

  public @Nullable Frame caller;

  /** The number of frames from this one down. */
  public int depth;

  /** The frame of the last call that this one made, kept for its next. */
  @Nullable Frame spare;

  /** Where this call and its callers stood when {@link Stack#of} last looked. */
  @Nullable Stack lastCopy;

  public Frame(Function function) {
    this.function = function;
    words = new long[function.slotCount];
    refs = new Object[function.slotCount];
    sp = function.localCount;
  }

  /** The source line that is being run, or that will be first. */
  public int line() {
    return function.code.lineAt(Math.max(pc - 1, 0));
  }

  /** A frame for {@code callee}, with the arguments that lie from {@link #sp}. */
  public Frame open(Function callee) {
    Frame frame = spare;
    if (frame == null || frame.words.length < callee.slotCount) {
      frame = new Frame(callee);
      frame.caller = this;
      frame.depth = depth + 1;
      spare = frame;
    } else {
      frame.function = callee;
      frame.pc = 0;
      frame.lastCopy = null;
      frame.sp = callee.localCount;
      for (int i = callee.paramCount; i < callee.localCount; i++) {
        frame.words[i] = 0;
        frame.refs[i] = null;
      }
    }
    for (int i = 0; i < callee.paramCount; i++) {
      frame.words[i] = words[sp + i];
      frame.refs[i] = refs[sp + i];
      refs[sp + i] = null;
    }
    return frame;
  }

  /** Lets go of what a goroutine does not need while it waits. */
  public void trim() {
    spare = null;
    Arrays.fill(refs, sp, refs.length, null);
  }
}
