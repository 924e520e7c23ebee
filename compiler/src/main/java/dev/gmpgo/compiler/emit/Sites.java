package dev.gmpgo.compiler.emit;

import dev.gmpgo.compiler.ir.DebugNotes;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.bytecode.Instruction;
import dev.gmpgo.vm.bytecode.Op;
import java.util.ArrayList;
import java.util.List;

/** Finds where the marks of one function come to lie, and adds a site after each call's return. */
final class Sites {
  private final DebugNotes notes;
  private final Assembler out;
  private final List<DebugTable.Site> sites = new ArrayList<>();
  private int nextMark;

  Sites(DebugNotes notes, Assembler out) {
    this.notes = notes;
    this.out = out;
  }

  /** Before each statement of the body, even one that is left out as unreachable. */
  void before(Node statement, boolean reachable) {
    List<DebugNotes.Mark> marks = notes.marks();
    if (nextMark < marks.size() && marks.get(nextMark).statement() == statement) {
      if (reachable) {
        DebugTable.Role role = nextMark == 0 ? DebugTable.Role.ENTRY : DebugTable.Role.LINE;
        sites.add(new DebugTable.Site(out.pc(), marks.get(nextMark).line(), role, nextMark));
      }
      nextMark++;
    }
  }

  /** After each instruction. A call without results ends its statement, so the next mark serves. */
  void after(Node.Instruction instruction, int line) {
    if (nextMark > 0
        && instruction.constant instanceof Constant.Call call
        && Op.describe(instruction.opcode).flow() == Instruction.Flow.CALLS
        && !call.signature().results().isEmpty()) {
      sites.add(new DebugTable.Site(out.pc(), line, DebugTable.Role.RETURNED, nextMark - 1));
      out.op(Op.STATEMENT).op(Op.POP);
    }
  }

  DebugTable table() {
    return new DebugTable(
        List.copyOf(sites), notes.variables(), notes.call.slot(), notes.line.slot());
  }
}
