package dev.gmpgo.vm.translate;

import dev.gmpgo.vm.bytecode.Instruction;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.link.Function;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Web} that each local of references belongs to at each place. */
final class Webs {
  /** From this instruction on, until the next change, a local belongs to the web. */
  private record Change(int pc, Web web) {}

  private final Flow flow;
  private final int[] code;

  /** The locals that have webs. Those that a panic or a debugger may read anywhere have none. */
  private final BitSet tracked = new BitSet();

  /** For each local, ascending. */
  private final List<List<Change>> changes = new ArrayList<>();

  /** For each target of a jump, the webs of the locals that are live there, in their order. */
  private final Map<Integer, Web[]> atTargets = new HashMap<>();

  Webs(Function function, Signature convention, Flow flow, Uses uses) {
    this.flow = flow;
    code = function.code.instructions;
    String kinds = function.code.locals;
    Web[] arrivals = new Web[kinds.length()];
    for (int local = 0; local < arrivals.length; local++) {
      changes.add(new ArrayList<>());
      if (kinds.charAt(local) == 'r' && !flow.liveInPanic().get(local)) {
        tracked.set(local);
        arrivals[local] = new Web();
        changes.get(local).add(new Change(0, arrivals[local]));
      }
    }
    connect();
    for (int local = tracked.nextSetBit(0); local >= 0; local = tracked.nextSetBit(local + 1)) {
      boolean isParam = local < function.paramCount;
      arrivals[local].root().noteArrival(isParam ? convention.paramStruct(local) : "");
    }
    noteStores(uses);
    noteLoads(uses);
  }

  /** The web of a local that is live before {@code pc}, if it has one. */
  @Nullable Web at(int local, int pc) {
    if (!tracked.get(local)) {
      return null;
    }
    List<Change> all = changes.get(local);
    int low = 0;
    int high = all.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (all.get(middle).pc <= pc) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return all.get(low).web.root();
  }

  /** A bound on how many more values a method holds for keeping locals split. */
  int extraParts() {
    int count = 0;
    for (List<Change> all : changes) {
      int most = 0;
      for (Change change : all) {
        most = Math.max(most, Split.kinds(change.web.root().formMade()).length());
      }
      count += most;
    }
    return count;
  }

  private void connect() {
    boolean fallsIn = true;
    for (int pc : flow.starts()) {
      if (flow.isTarget(pc)) {
        if (fallsIn) {
          flowTo(pc);
        }
        enter(pc);
      }
      Instruction instruction = flow.describe(pc);
      if (code[pc] == Op.STORE_R && tracked.get(code[pc + 1])) {
        changes.get(code[pc + 1]).add(new Change(pc + instruction.length(), new Web()));
      } else if (instruction.immediates() == Instruction.Immediates.TARGET) {
        flowTo(code[pc + 1]);
      }
      fallsIn = instruction.fallsThrough();
    }
  }

  /** Joins the webs that the locals are in now with those that they are in at the target. */
  private void flowTo(int target) {
    BitSet live = trackedBefore(target);
    Web[] webs = websAt(target, live);
    int i = 0;
    for (int local = live.nextSetBit(0); local >= 0; local = live.nextSetBit(local + 1)) {
      List<Change> all = changes.get(local);
      all.get(all.size() - 1).web.join(webs[i++]);
    }
  }

  private void enter(int target) {
    BitSet live = trackedBefore(target);
    Web[] webs = websAt(target, live);
    int i = 0;
    for (int local = live.nextSetBit(0); local >= 0; local = live.nextSetBit(local + 1)) {
      List<Change> all = changes.get(local);
      Web web = webs[i++].root();
      if (flow.isLoopHead(target)) {
        web.noteLoopHead(target);
      }
      if (all.get(all.size() - 1).web.root() != web) {
        all.add(new Change(target, web));
      }
    }
  }

  private BitSet trackedBefore(int pc) {
    BitSet live = flow.liveBefore(pc);
    live.and(tracked);
    return live;
  }

  private Web[] websAt(int target, BitSet live) {
    Web[] webs = atTargets.get(target);
    if (webs == null) {
      webs = new Web[live.cardinality()];
      for (int i = 0; i < webs.length; i++) {
        webs[i] = new Web();
      }
      atTargets.put(target, webs);
    }
    return webs;
  }

  private void noteStores(Uses uses) {
    for (int pc : flow.starts()) {
      Web web = code[pc] == Op.STORE_R ? at(code[pc + 1], pc + 2) : null;
      if (web != null) {
        int maker = uses.makerFor(pc);
        String form = maker == Uses.UNKNOWN ? "" : formLeft(maker, uses);
        web.noteStore(form);
        if (Split.isWindow(form) && code[maker] != Op.FIELD_GET_R && flow.isInLoop(pc)) {
          web.noteDerived(pc);
        }
      }
    }
  }

  /** A window may come by way of another local, as in an append of several values. */
  String formLeft(int maker, Uses uses) {
    Web source = code[maker] == Op.LOAD_R ? at(code[maker + 1], maker) : null;
    return source != null && Split.isWindow(source.formMade())
        ? source.formMade()
        : uses.formMade(maker);
  }

  private void noteLoads(Uses uses) {
    for (int pc : flow.starts()) {
      Web web = code[pc] == Op.LOAD_R ? at(code[pc + 1], pc) : null;
      if (web != null) {
        web.noteLoad(pc, uses, flow.isInLoop(pc));
      }
    }
  }
}
