package dev.gmpgo.vm.memory;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Layouts;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.type.Types;
import dev.gmpgo.vm.value.Str;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** What package unsafe keeps for one machine. */
public final class Memory {
  public final Families families = new Families();

  final Numbering numbers;

  final Likeness likeness = new Likeness();
  final Type byteType;

  /** Held while part of a variable is changed, by reading it and writing it back. */
  final Object partialWrites = new Object();

  private final Layouts layouts;

  /** Pointers to structs compare by identity, so there is one view for each address and type. */
  private final Map<StructView, WeakReference<StructView>> structViews = new WeakHashMap<>();

  /** See {@link #latestOddConversion}. */
  volatile @Nullable Str oddSite;

  public Memory(Types types, Numbering numbers) {
    this.numbers = numbers;
    layouts = types.layouts;
    byteType = types.basic(TypeKind.UINT8);
  }

  /**
   * The place that last made what the rest of gmpgo may not expect: a view, or a slice or a string
   * that reaches past its array. While that is null, no fault is the doing of package unsafe.
   */
  public @Nullable Str latestOddConversion() {
    return oddSite;
  }

  StructView intern(StructView view) {
    synchronized (structViews) {
      WeakReference<StructView> entry = structViews.get(view);
      StructView known = entry == null ? null : entry.get();
      if (known != null) {
        return known;
      }
      layouts.noteView(view.shape());
      structViews.put(view, new WeakReference<>(view));
      return view;
    }
  }
}
