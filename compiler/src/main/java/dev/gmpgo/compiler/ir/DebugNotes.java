package dev.gmpgo.compiler.ir;

import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.TypeDesc;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The marks and the variables of a function that is being compiled for a debugger. Marks add no
 * poll and no access, so a seed or a token gives the same run with them as without.
 */
public final class DebugNotes {
  /** Where a debugger may stop: the function's entry, and then mostly each line. */
  public record Mark(Node statement, int line, DebugTable.Role role) {}

  private record Open(int index, int scopeSize) {}

  public final DebugTable.Author author;
  public final String shapes;
  public final Local call;
  public final Local line;

  private final Body body;
  private final List<Mark> marks = new ArrayList<>();
  private final List<DebugTable.Variable> variables = new ArrayList<>();
  private final List<DebugTable.Capture> captures = new ArrayList<>();
  private final List<Open> inScope = new ArrayList<>();

  DebugNotes(Body body, DebugTable.Author author, String shapes) {
    this.shapes = shapes;
    this.author = author;
    this.body = body;
    call = body.newLocal(Kind.WORD);
    line = body.newLocal(Kind.WORD);
  }

  /** Whether the lines of its source have marks. */
  public boolean hasLines() {
    return author instanceof DebugTable.Written;
  }

  public List<Mark> marks() {
    return Collections.unmodifiableList(marks);
  }

  public List<DebugTable.Variable> variables() {
    return List.copyOf(variables);
  }

  public List<DebugTable.Capture> captures() {
    return List.copyOf(captures);
  }

  /** Adds a mark, unless the one before has its line: so a loop on one line is one step. */
  public void mark(int sourceLine) {
    if (hasLines() && (marks.isEmpty() || marks.get(marks.size() - 1).line != sourceLine)) {
      add(sourceLine, sourceLine);
    }
  }

  /** Marks the entry of a function, which is at this line. */
  public void markEntry(int sourceLine) {
    if (author instanceof DebugTable.StandIn standIn) {
      add(sourceLine, standIn.line());
      if (standIn.isOneLine()) {
        add(sourceLine, standIn.line() + 1);
      }
    }
    mark(sourceLine);
  }

  /** Likewise for its closing brace. */
  public void markEnd(int sourceLine) {
    if (author instanceof DebugTable.StandIn standIn && standIn.isOneLine()) {
      add(sourceLine, standIn.line() + 2);
    }
    mark(sourceLine);
  }

  private void add(int sourceLine, int shownLine) {
    Node statement = stop(sourceLine);
    body.add(statement);
    if (marks.isEmpty()) {
      body.add(Nodes.store(call, Nodes.load(line)));
    }
    marks.add(
        new Mark(
            statement, shownLine, marks.isEmpty() ? DebugTable.Role.ENTRY : DebugTable.Role.LINE));
  }

  /** The code of a mark. Within a statement, it is a stop that changes no variable's scope. */
  public Node stop(int sourceLine) {
    return Nodes.store(line, Nodes.op(Op.STATEMENT)).at(sourceLine);
  }

  /** Adds a mark for the return from a call whose results, if it has any, are not used. */
  public void markReturn(int sourceLine) {
    Node statement = Nodes.op(Op.POP, Nodes.op(Op.STATEMENT)).at(sourceLine);
    body.add(statement);
    marks.add(new Mark(statement, sourceLine, DebugTable.Role.RETURNED));
  }

  /** Notes a variable that has just been given its room, and is visible from the next mark on. */
  public void declare(String name, TypeDesc type, DebugTable.Home home, int sourceLine) {
    inScope.add(new Open(variables.size(), body.openScope()));
    variables.add(
        new DebugTable.Variable(name, type, home, sourceLine, marks.size(), Integer.MAX_VALUE));
  }

  /** Notes a variable that a closure has from its maker, and so has throughout. */
  public void capture(String name, TypeDesc type, DebugTable.Slot home, int field) {
    captures.add(new DebugTable.Capture(name, type, field, home.inCell()));
    int place = 0;
    while (place < variables.size() && variables.get(place).line() == 0) {
      place++;
    }
    variables.add(place, new DebugTable.Variable(name, type, home, 0, 0, Integer.MAX_VALUE));
    for (int i = 0; i < inScope.size(); i++) {
      Open open = inScope.get(i);
      inScope.set(i, open.index < place ? open : new Open(open.index + 1, open.scopeSize));
    }
  }

  void closeScope(int scope) {
    while (!inScope.isEmpty() && inScope.get(inScope.size() - 1).scopeSize > scope) {
      int index = inScope.remove(inScope.size() - 1).index;
      DebugTable.Variable open = variables.get(index);
      variables.set(
          index,
          new DebugTable.Variable(
              open.name(), open.type(), open.home(), open.line(), open.firstMark(), marks.size()));
    }
  }
}
