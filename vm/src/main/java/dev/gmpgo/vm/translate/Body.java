package dev.gmpgo.vm.translate;

import dev.gmpgo.vm.link.Resumption;

/** The kinds of translated method, and where each keeps what is not Go's. */
enum Body {
  /** {@code static run(Context, int stackLeft, parameters...)}. */
  FUNCTION(0, 1),

  /**
   * The same for an {@linkplain Appenders appender}, but it returns false, having done nothing, if
   * there is no room.
   */
  ATTEMPT(0, 1),
  /** {@link Resumption#resume}. */
  RESUMPTION(1, 3);

  static final int FRAME_SLOT = 2;

  private final int contextSlot;
  private final int stackLeftSlot;

  Body(int contextSlot, int stackLeftSlot) {
    this.contextSlot = contextSlot;
    this.stackLeftSlot = stackLeftSlot;
  }

  boolean isResumption() {
    return this == RESUMPTION;
  }

  int contextSlot() {
    return contextSlot;
  }

  int stackLeftSlot() {
    return stackLeftSlot;
  }

  int firstLocalSlot() {
    return stackLeftSlot + 1;
  }
}
