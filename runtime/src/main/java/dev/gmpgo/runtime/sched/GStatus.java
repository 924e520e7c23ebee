package dev.gmpgo.runtime.sched;

/** The state of a G. The ordinals of all but {@link #DEAD} are the numbers that Go prints. */
public enum GStatus {
  IDLE("idle"),
  RUNNABLE("runnable"),
  RUNNING("running"),
  SYSCALL("syscall"),
  WAITING("waiting"),
  DEAD("dead");

  private final String text;

  GStatus(String text) {
    this.text = text;
  }

  /** Go's word for it, as in a traceback. */
  public String text() {
    return text;
  }
}
