package dev.gmpgo.vm.link;

/** The generated stub of one native. It knows the annotations, so a run needs no reflection. */
public abstract class Native extends Entry {
  public final boolean parks;
  public final boolean blocks;
  public final boolean readsFrames;
  public final boolean synchronizes;

  protected Native(boolean parks, boolean blocks, boolean readsFrames, boolean synchronizes) {
    this.parks = parks;
    this.blocks = blocks;
    this.readsFrames = readsFrames;
    this.synchronizes = synchronizes;
  }

  /** The name of the stub class for {@code a.b.Class.method}. */
  public static String stubName(String nativeMethod) {
    int dot = nativeMethod.lastIndexOf('.');
    return nativeMethod.substring(0, dot) + "$$" + nativeMethod.substring(dot + 1);
  }
}
