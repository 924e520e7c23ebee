package dev.gmpgo.vm.link;

/** Chooses the instructions of an image that one observer sees. The others cost nothing. */
public interface InstructionFilter {
  boolean includes(Function function, int pc);
}
