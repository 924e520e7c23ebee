<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gmpgo</groupId>
    <artifactId>gmpgo</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gmpgo-engine</artifactId>
  <description>Finds packages, compiles them and runs them.</description>

  <dependencies>
    <dependency>
      <groupId>dev.gmpgo</groupId>
      <artifactId>gmpgo-compiler</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.gmpgo</groupId>
      <artifactId>gmpgo-stdlib</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
