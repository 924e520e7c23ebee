package dev.gmpgo.vm.memory;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.type.Types;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;

/** What package unsafe keeps for one machine. */
public final class Memory {
  final Numbering numbers;

  final Likeness likeness = new Likeness();
  final Type byteType;

  /** Pointers to structs compare by identity, so there is one view for each address and type. */
  private final Map<StructView, WeakReference<StructView>> structViews = new WeakHashMap<>();

  public Memory(Types types, Numbering numbers) {
    this.numbers = numbers;
    byteType = types.basic(TypeKind.UINT8);
  }

  StructView intern(StructView view) {
    synchronized (structViews) {
      WeakReference<StructView> entry = structViews.get(view);
      StructView known = entry == null ? null : entry.get();
      if (known != null) {
        return known;
      }
      structViews.put(view, new WeakReference<>(view));
      return view;
    }
  }
}
