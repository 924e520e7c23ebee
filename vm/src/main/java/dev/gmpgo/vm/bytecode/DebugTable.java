package dev.gmpgo.vm.bytecode;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a debugger needs to know of one function. Only code that is compiled for a debugger has one.
 *
 * @param shapes its type arguments as Go's compiler names them; empty if it is not generic
 * @param sites its {@code statement} instructions, ascending
 * @param callSlot the local that holds the number of this call's first statement, which tells the
 *     call from every other of the run
 * @param lineSlot the local that holds the number of the statement that began the latest line
 * @param captures what a closure of it holds
 */
public record DebugTable(
    Author author,
    String shapes,
    List<Site> sites,
    List<Variable> variables,
    int callSlot,
    int lineSlot,
    List<Capture> captures) {
  /** Whose source a function has. */
  public sealed interface Author {}

  /** A function whose source the user can read. */
  public enum Written implements Author {
    IN_PROGRAM,
    IN_LIBRARY
  }

  /**
   * A function of gmpgo's in place of one that Go declares there. Its entry is its only site,
   * unless Go's has just one line: then all its work is that line, and its end the next.
   */
  public record StandIn(String file, int line, boolean isOneLine) implements Author {}

  /** A variable that is, or whose cell is, a field of a closure's environment. */
  public record Capture(String name, TypeDesc type, int field, boolean inCell) {}

  /** Why a debugger may stop at a site. */
  public enum Role {
    /** The function has its arguments. */
    ENTRY,
    /** A line begins. */
    LINE,
    /** A call has returned, and its results are yet to be used. */
    RETURNED
  }

  /**
   * @param mark counts the entry and the lines that lie before it, to compare with a variable's
   */
  public record Site(int pc, int line, Role role, int mark) {}

  /** Where a variable is in its frame. */
  public sealed interface Home {}

  /** The slot holds the value or, with {@code inCell}, a cell that does. */
  public record Slot(int slot, boolean inCell) implements Home {}

  /** A struct that is kept field by field. */
  public record Split(List<Home> fields) implements Home {}

  /** A result that has no name, and so is zero until the function returns. */
  public record Unset() implements Home {}

  /**
   * A variable, which is in scope from one mark until before another.
   *
   * @param line after which it has been declared; 0 if it comes with the call
   */
  public record Variable(
      String name, TypeDesc type, Home home, int line, int firstMark, int endMark) {
    public boolean isVisibleAt(Site site) {
      return site.mark >= firstMark && site.mark < endMark && (line == 0 || site.line > line);
    }
  }

  /** The last site that begins before {@code pc}, which is a frame's; null if there is none. */
  public @Nullable Site siteBefore(int pc) {
    int low = 0;
    int high = sites.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (sites.get(middle).pc < pc) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low == 0 ? null : sites.get(low - 1);
  }

  /** The locals that a debugger may read, even if the function never will. */
  public BitSet shownSlots() {
    BitSet slots = new BitSet();
    slots.set(callSlot);
    slots.set(lineSlot);
    for (Variable variable : variables) {
      addSlots(variable.home, slots);
    }
    return slots;
  }

  /** Adds those that a variable, or a part of one, lies in. */
  public static void addSlots(Home home, BitSet slots) {
    if (home instanceof Slot place) {
      slots.set(place.slot);
    } else if (home instanceof Split split) {
      for (Home field : split.fields) {
        addSlots(field, slots);
      }
    }
  }
}
