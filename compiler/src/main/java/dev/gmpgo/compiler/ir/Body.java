package dev.gmpgo.compiler.ir;

import dev.gmpgo.grammar.tree.LineDirectives;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.bytecode.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One function's statements and locals, built in order. */
public final class Body {
  /** Where a function keeps its deferred calls, and where it goes on once one has recovered. */
  public record Defers(Local local, Label recovery) {}

  /** As {@link dev.gmpgo.vm.bytecode.OpenDefer}, with the constants themselves. */
  public record OpenDefer(int firstLocal, @Nullable Constant callee, @Nullable Constant shape) {}

  private final Code.Header header;
  private final @Nullable LineDirectives lineDirectives;
  private final List<Local> locals = new ArrayList<>();
  private final List<Local> inScope = new ArrayList<>();
  private final List<Local> free = new ArrayList<>();
  private final List<Node> statements = new ArrayList<>();
  private final List<OpenDefer> openDefers = new ArrayList<>();
  private int prologueSize;
  private int line;
  private @Nullable Defers defers;
  private @Nullable DebugNotes notes;

  public Body(Code.Header header, @Nullable LineDirectives lineDirectives) {
    this.lineDirectives = lineDirectives;
    this.header = header;
    String params = header.signature().params();
    for (int i = 0; i < params.length(); i++) {
      newLocal(Kind.of(params.charAt(i)));
    }
  }

  public Code.Header header() {
    return header;
  }

  /** Those of its file, which move the lines of its statements. */
  public @Nullable LineDirectives lineDirectives() {
    return lineDirectives;
  }

  /** Every local, the parameters first. */
  public List<Local> locals() {
    return Collections.unmodifiableList(locals);
  }

  public List<Node> statements() {
    return Collections.unmodifiableList(statements);
  }

  public @Nullable Defers defers() {
    return defers;
  }

  public List<OpenDefer> openDefers() {
    return Collections.unmodifiableList(openDefers);
  }

  /** Null unless the function is for a debugger. */
  public @Nullable DebugNotes notes() {
    return notes;
  }

  /** Before any statement is added. */
  public void takeNotes(DebugTable.Author author, String shapes) {
    notes = new DebugNotes(this, author, shapes);
  }

  public Local parameter(int index) {
    return locals.get(index);
  }

  /** A local that nothing else ever uses, so it starts at zero. */
  public Local newLocal(Kind kind) {
    Local local = new Local(locals.size(), kind);
    locals.add(local);
    return local;
  }

  /** A local that lasts until the innermost open scope closes. It starts with any value. */
  public Local scopedLocal(Kind kind) {
    int index = free.size() - 1;
    while (index >= 0 && free.get(index).kind() != kind) {
      index--;
    }
    Local local = index >= 0 ? free.remove(index) : newLocal(kind);
    inScope.add(local);
    return local;
  }

  /** Opens a scope, and returns what {@link #closeScope} needs to close it. */
  public int openScope() {
    return inScope.size();
  }

  public void closeScope(int scope) {
    if (notes != null) {
      notes.closeScope(scope);
    }
    while (inScope.size() > scope) {
      free.add(inScope.remove(inScope.size() - 1));
    }
  }

  /** Sets the source line of the statements that follow. */
  public void line(int sourceLine) {
    line = sourceLine;
  }

  public void add(Node statement) {
    statements.add(statement.at(line));
  }

  /** Adds a statement that runs before all those given to {@link #add}. */
  public void addToPrologue(Node statement, int sourceLine) {
    statements.add(prologueSize++, statement.at(sourceLine));
  }

  public void place(Label label) {
    label.placed = true;
    add(new Node.Mark(label));
  }

  public void jump(Label target) {
    jumpIf(Nodes.bool(true), target);
  }

  public void jumpIf(Node condition, Label target) {
    jump(condition, true, target);
  }

  public void jumpUnless(Node condition, Label target) {
    jump(condition, false, target);
  }

  public void defersTo(Local local, Label recovery) {
    recovery.targeted = true;
    defers = new Defers(local, recovery);
  }

  public void addOpenDefer(OpenDefer open) {
    openDefers.add(open);
  }

  private void jump(Node condition, boolean when, Label target) {
    Long known = condition.word();
    if (known == null || (known != 0) == when) {
      target.targeted = true;
      target.loopHead |= target.placed;
      add(new Node.Jump(condition, when, target));
    }
  }
}
