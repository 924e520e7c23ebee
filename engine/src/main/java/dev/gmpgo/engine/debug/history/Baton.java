package dev.gmpgo.engine.debug.history;

import java.util.concurrent.Semaphore;

/** Lets the controller and the simulator's thread take turns, so that they may share any state. */
final class Baton {
  private final Semaphore machinesTurn = new Semaphore(0);
  private final Semaphore controllersTurn = new Semaphore(0);

  /** The controller lets the machine run, until that hands back. */
  void runMachine() {
    machinesTurn.release();
    awaitMachine();
  }

  /** For a machine that has just been started. */
  void awaitMachine() {
    controllersTurn.acquireUninterruptibly();
  }

  /** The machine hands back, and waits. */
  void hold() {
    leave();
    machinesTurn.acquireUninterruptibly();
  }

  /** The machine hands back for the last time. */
  void leave() {
    controllersTurn.release();
  }
}
