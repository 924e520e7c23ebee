package dev.gmpgo.vm.bytecode;

import java.util.List;
import java.util.Locale;

/** Lists a function's instructions under the source lines that they came from. */
public final class Disassembler {
  private Disassembler() {}

  public static String list(Code code) {
    return list(code, List.of());
  }

  /** {@code source} holds the lines of the function's file, or is empty if that is not at hand. */
  public static String list(Code code, List<String> source) {
    StringBuilder out = new StringBuilder();
    out.append("func ").append(code.header.symbol()).append(' ').append(code.header.signature());
    out.append(code.isNative() ? " native " + code.nativeMethod : " locals=" + code.locals);
    out.append('\n');
    int shownLine = 0;
    for (int pc = 0; pc < code.instructions.length; ) {
      int line = code.lineAt(pc);
      if (line != shownLine && line > 0) {
        shownLine = line;
        out.append("  ; ").append(line);
        out.append(line <= source.size() ? ": " + source.get(line - 1).strip() : "").append('\n');
      }
      Instruction instruction = Op.describe(code.instructions[pc]);
      String operands = operands(code, pc, instruction.immediates());
      String row = String.format(Locale.ROOT, "%7d  %-15s %s", pc, instruction.name(), operands);
      out.append(row.stripTrailing()).append('\n');
      pc += instruction.length();
    }
    return out.toString();
  }

  private static String operands(Code code, int pc, Instruction.Immediates immediates) {
    return switch (immediates) {
      case NONE -> "";
      case INT, LOCAL, TARGET -> Integer.toString(code.instructions[pc + 1]);
      case ELEMENT -> Element.of(code.instructions[pc + 1]).name().toLowerCase(Locale.ROOT);
      case FIELD -> constant(code, pc + 1) + " " + code.instructions[pc + 2];
      case TYPES -> constant(code, pc + 1) + " from " + constant(code, pc + 2);
      default -> constant(code, pc + 1);
    };
  }

  private static String constant(Code code, int operandPc) {
    return Spelling.of(code.constants.get(code.instructions[operandPc]));
  }
}
