package dev.gmpgo.engine.debug.history;

import dev.gmpgo.inspect.race.Race;
import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.InstructionFilter;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.machine.Observer;
import java.io.OutputStream;
import java.util.function.Consumer;

/** What a timeline runs: it makes the image and the machines, with the timeline's hooks in them. */
public interface Subject {
  /** The image, whose last filter is {@code filter}. Asked for once. */
  Image image(InstructionFilter filter);

  /**
   * Whether its runs change nothing outside, so that going back can start another. Otherwise there
   * is only one machine, with a log and checkpoints.
   */
  boolean isSealed();

  /** A machine that has yet to start. */
  Machine prepare(Hooks hooks);

  /** Starts the machine that was last prepared. */
  void start();

  /** Once that has ended: waits for its reports, and returns its exit status. */
  int finish();

  /**
   * What a machine is to be made with.
   *
   * @param observer to be its last
   * @param races to be told of each, if it looks for them
   */
  record Hooks(
      Observer observer,
      SyncEvents<G> listener,
      Consumer<Race> races,
      OutputStream stdout,
      OutputStream stderr) {}
}
