package dev.gmpgo.vm.translate;

import dev.gmpgo.vm.layout.Layouts;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The stores to a local of references and the loads that they reach. The compiler gives one local
 * to variables of many types, but a web has only one, and so can be kept as that class, or split.
 */
final class Web {
  private Web parent = this;

  /** The form that its stores could leave split, or "". */
  private String made = "";

  /** Whether every store is of a value that nothing else has. */
  private boolean isFresh = true;

  private boolean arrivesAsWindow;
  private boolean isStored;
  private boolean isAlwaysTakenSplit = true;

  /** The first loop that it is live at the head of. */
  private int firstLoopHead = Integer.MAX_VALUE;

  private boolean isMadeInItsLoop;

  /** How many casts its loads need, where one in a loop counts as many. */
  private int casts;

  private @Nullable String wantedClass;
  private @Nullable String wantedShape;
  private boolean isWantedTwoWays;

  Web root() {
    while (parent.parent != parent) {
      parent = parent.parent;
    }
    return parent;
  }

  /** Only before anything is noted. */
  void join(Web other) {
    Web first = root();
    Web second = other.root();
    first.firstLoopHead = Math.min(first.firstLoopHead, second.firstLoopHead);
    second.parent = first;
  }

  void noteLoopHead(int pc) {
    firstLoopHead = Math.min(firstLoopHead, pc);
  }

  /** What it holds when the function begins: a value split in this form, or anything if "". */
  void noteArrival(String form) {
    isFresh &= !form.isEmpty();
    arrivesAsWindow = Split.isWindow(form);
    made = form.isEmpty() ? made : form;
  }

  void noteStore(String form) {
    isStored = true;
    isFresh &= !form.isEmpty() && (made.isEmpty() || made.equals(form));
    made = form.isEmpty() ? made : form;
  }

  /** A slice or string that is made at {@code pc} from another. */
  void noteDerived(int pc) {
    isMadeInItsLoop |= pc > firstLoopHead;
  }

  void noteLoad(int pc, Uses uses, boolean inLoop) {
    isAlwaysTakenSplit &= !made.isEmpty() && uses.isTakenSplit(pc, made);
    String type = uses.classWanted(pc);
    String shape = uses.shapeWanted(pc);
    if (type != null || shape != null) {
      isWantedTwoWays |=
          casts > 0 && !(Objects.equals(type, wantedClass) && Objects.equals(shape, wantedShape));
      wantedClass = type;
      wantedShape = shape;
      casts += inLoop ? 2 : 1;
    }
  }

  String formMade() {
    return made;
  }

  /**
   * The form in which to keep it split, or "". A window that goes round a loop is split even if it
   * is also wanted whole, since HotSpot can often remove the object that is made for one use. A
   * struct that is wanted whole may be changed through that, unless it is a borrowed parameter.
   */
  String form() {
    boolean splits =
        Split.isWindow(made)
            ? isAlwaysTakenSplit || isMadeInItsLoop || arrivesAsWindow
            : isFresh && (isAlwaysTakenSplit || !isStored);
    return splits ? made : "";
  }

  /** The class to cast it to when it is stored, if that saves casts. */
  @Nullable String type(Layouts layouts) {
    if (casts < 2 || isWantedTwoWays) {
      return null;
    } else if (wantedShape == null) {
      return wantedClass;
    }
    return StructTranslator.isExact(wantedShape, layouts) ? Jvm.layout(wantedShape) : null;
  }
}
