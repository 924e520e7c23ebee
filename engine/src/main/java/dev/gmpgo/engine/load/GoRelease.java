package dev.gmpgo.engine.load;

import java.util.List;
import java.util.Map;

/** What the go command of Go 1.26 knows that changes from one release to the next. */
final class GoRelease {
  /** Those that are on by default for linux/amd64: {@code go list -f '{{context.ToolTags}}'}. */
  static final List<String> EXPERIMENTS =
      List.of("regabiwrappers", "regabiargs", "dwarf5", "greenteagc", "randomizedheapbase64");

  /** For each N, the GODEBUG settings that keep what Go did before 1.N. */
  static final Map<Integer, String> GODEBUG_BEFORE =
      Map.of(
          19,
          "netedns0=0",
          21,
          "panicnil=1",
          22,
          "httplaxcontentlength=1,httpmuxgo121=1,tls10server=1,tlsrsakex=1,tlsunsafeekm=1",
          23,
          "asynctimerchan=1,gotypesalias=0,httpservecontentkeepheaders=1,tls3des=1,"
              + "winreadlinkvolume=0,winsymlink=0,x509keypairleaf=0,x509negativeserial=1",
          24,
          "gotestjsonbuildtext=1,httpcookiemaxnum=0,multipathtcp=0,randseednop=0,rsa1024min=0,"
              + "tlsmlkem=0,urlmaxqueryparams=0,x509rsacrt=0,x509usepolicies=0",
          25,
          "containermaxprocs=0,decoratemappings=0,tlssha1=1,updatemaxprocs=0,x509sha256skid=0",
          26,
          "cryptocustomrand=1,tlssecpmlkem=0,urlstrictcolons=0");

  /** The settings whose default has never changed, between commas. */
  static final String OTHER_GODEBUG =
      ",allowmultiplevcs,dataindependenttiming,embedfollowsymlinks,execerrdot,fips140,gocachehash,"
          + "gocachetest,gocacheverify,htmlmetacontenturlescape,http2client,http2debug,http2server,"
          + "installgoroot,jstmpllitinterp,multipartmaxheaders,multipartmaxparts,netdns,"
          + "randautoseed,tarinsecurepath,tlsmaxrsasize,x509usefallbackroots,zipinsecurepath,";

  private GoRelease() {}
}
