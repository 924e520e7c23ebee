package dev.gmpgo.vm.bytecode;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Relates the instructions whose names differ only in ending with .w, .f or .r. */
final class Variants {
  /** By the kind's ordinal and the opcode of the .w variant. */
  private static final int[][] OPCODES = relate();

  private Variants() {}

  static int of(int wordOpcode, Kind kind) {
    int opcode = OPCODES[kind.ordinal()][wordOpcode];
    if (opcode == Code.NONE) {
      throw new IllegalArgumentException(Op.describe(wordOpcode).name() + " has none for " + kind);
    }
    return opcode;
  }

  private static int[][] relate() {
    Map<String, Integer> byName = new HashMap<>();
    for (int op = 0; op < Op.COUNT; op++) {
      byName.put(Op.describe(op).name(), op);
    }
    int[][] opcodes = new int[Kind.values().length][Op.COUNT];
    for (Kind kind : Kind.values()) {
      Arrays.fill(opcodes[kind.ordinal()], Code.NONE);
      for (int op = 0; op < Op.COUNT; op++) {
        String name = Op.describe(op).name();
        if (name.endsWith(".w")) {
          String variant = name.substring(0, name.length() - 1).concat(String.valueOf(kind.letter));
          opcodes[kind.ordinal()][op] = byName.getOrDefault(variant, Code.NONE);
        }
      }
    }
    return opcodes;
  }
}
