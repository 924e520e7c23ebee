package dev.gmpgo.vm.link;

/** Chooses the instructions of an image that one observer sees. The others cost nothing. */
public interface InstructionFilter {
  boolean includes(Function function, int pc);

  /**
   * Whether translated code must leave an included instruction to the interpreter. If not, it only
   * tells what the instruction touches.
   */
  default boolean needsFrame(Function function, int pc) {
    return true;
  }
}
