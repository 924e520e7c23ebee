package dev.gmpgo.vm.machine;

import dev.gmpgo.vm.frame.Frame;

/**
 * What a debugger hears of a simulated machine. Every call comes on the simulator's one thread, so
 * by not returning it holds the whole machine still, and changes nothing in the schedule.
 */
public abstract class Stepper {
  /** How many {@code statement} instructions have run, in either tier, and goroutines ended. */
  public long statements;

  protected Stepper() {}

  /** The instruction, in translated code. */
  public static long count(Context context) {
    Stepper stepper = context.stepper;
    return stepper == null ? 0 : ++stepper.statements;
  }

  /** The instruction, in the interpreter. */
  public static long pass(Context context, Frame frame) {
    long number = count(context);
    if (context.stepper != null) {
      context.stepper.reached(context.g, frame);
    }
    return number;
  }

  /** A goroutine has returned from its function, which counts as a statement. */
  public final void finish(Goroutine g) {
    statements++;
    returned(g);
  }

  /** That has just been counted. */
  protected abstract void returned(Goroutine g);

  /** A statement has just been counted. Every frame of the machine is on the heap. */
  protected abstract void reached(Goroutine g, Frame frame);

  /** The program is about to learn which objects are garbage, so none may be held for it. */
  public abstract void collecting();

  /** Whether the run has done so since the statement with this number. */
  public abstract boolean hasCollectedSince(long statement);

  /** A native that reaches outside has stored bytes where one of its integers points. */
  public abstract void stored(long address, byte[] bytes);
}
