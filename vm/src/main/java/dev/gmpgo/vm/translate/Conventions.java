package dev.gmpgo.vm.translate;

import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.link.Function;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Settles how each function is called by name. A slice or a string of which a short function never
 * needs the object is passed as a window, and one that it makes is returned as one. So a call such
 * as {@code b = f(b[i:])} allocates nothing. Thread-safe.
 */
final class Conventions {
  /** In ints of bytecode. */
  private static final int MOST_LENGTH = 500;

  /** Beyond so many, a window's parts would only go to the machine's stack. */
  private static final int MOST_PARAMS = 5;

  /** How many calls, or copies to another local, a window is followed through. */
  private static final int MOST_STEPS = 3;

  private final Map<Function, Signature> settled = new HashMap<>();

  /** Those being settled, each by way of the next. */
  private final Set<Function> pending = new HashSet<>();

  private final KeptTranslations kept;

  Conventions(KeptTranslations kept) {
    this.kept = kept;
  }

  /** The function's signature, with the form of a window in place of "" for such a value. */
  synchronized Signature of(Function function) {
    Signature declared = function.code.header.signature();
    Signature known = settled.get(function);
    known = known != null ? known : kept.findConvention(function);
    if (known != null) {
      settled.put(function, known);
      return known;
    } else if (pending.size() == MOST_STEPS || !pending.add(function)) {
      return declared; // Only a search is told this, which then settles for fewer windows.
    }
    try {
      Signature found = mayTakeWindows(function) ? withWindows(function) : declared;
      settled.put(function, found);
      kept.addConvention(function, found);
      return found;
    } finally {
      pending.remove(function);
    }
  }

  private static boolean mayTakeWindows(Function function) {
    int[] code = function.code.instructions;
    if (code.length > MOST_LENGTH
        || function.paramCount > MOST_PARAMS
        || function.debugTable != null
        || function.code.header.wrapper()) {
      return false;
    }
    boolean returnsReference = function.results.startsWith("r");
    for (int pc = 0; pc < code.length; pc += Op.describe(code[pc]).length()) {
      if (code[pc] == Op.LOAD_R && code[pc + 1] < function.paramCount && !isOwner(code[pc + 2])) {
        return true;
      } else if (returnsReference && (code[pc] == Op.SLICE || code[pc] == Op.STR_SLICE)) {
        return true;
      }
    }
    return false;
  }

  /** Spares the search for the many methods that only reach their receiver's fields. */
  private static boolean isOwner(int nextOp) {
    return nextOp == Op.FIELD_GET_W || nextOp == Op.FIELD_GET_F || nextOp == Op.FIELD_GET_R;
  }

  private Signature withWindows(Function function) {
    Signature declared = function.code.header.signature();
    Flow flow = new Flow(function, declared, this);
    String result = resultForm(flow, function);
    List<String> forms = new ArrayList<>(List.of(result));
    for (int param = 0; param < function.paramCount; param++) {
      String struct = declared.paramStruct(param);
      String window = formWanted(flow, function, result, flow.webs.at(param, 0), MOST_STEPS);
      forms.add(struct.isEmpty() && window != null ? window : struct);
    }
    return new Signature(declared.params(), declared.results(), forms);
  }

  /** A window, if the function may return one that it has made. A field has its object already. */
  private static String resultForm(Flow flow, Function function) {
    int[] code = function.code.instructions;
    for (int pc : flow.starts()) {
      if (flow.uses.isFirstResult(pc) && code[pc] != Op.FIELD_GET_R) {
        String form = flow.webs.formLeft(pc, flow.uses);
        if (Split.isWindow(form)) {
          return form;
        }
      }
    }
    return function.code.header.signature().resultStruct();
  }

  /** Null unless every use of the web can take a window; then its form, or "" if none shows it. */
  private static @Nullable String formWanted(
      Flow flow, Function function, String result, @Nullable Web web, int stepsLeft) {
    if (web == null || stepsLeft == 0) {
      return null;
    }
    int[] code = function.code.instructions;
    String form = "";
    for (int pc : flow.starts()) {
      if (code[pc] == Op.LOAD_R && flow.webs.at(code[pc + 1], pc) == web) {
        int taker = flow.uses.takerOf(pc);
        String wanted =
            taker != Uses.UNKNOWN && code[taker] == Op.STORE_R
                ? formWanted(
                    flow, function, result, flow.webs.at(code[taker + 1], taker + 2), stepsLeft - 1)
                : flow.uses.isFirstResult(pc) && Split.isWindow(result)
                    ? result
                    : flow.uses.windowWanted(pc);
        if (wanted == null) {
          return null;
        }
        form = wanted.isEmpty() ? form : wanted;
      }
    }
    return form;
  }
}
