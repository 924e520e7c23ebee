package dev.gmpgo.vm.link;

/** Chooses the instructions of an image that are observed. The others cost nothing. */
public interface InstructionFilter {
  boolean includes(Function function, int pc);
}
