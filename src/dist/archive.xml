<?xml version="1.0" encoding="UTF-8"?>
<!-- The archive for a player who has Java. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>zip</format>
    <format>tar.gz</format>
  </formats>
  <componentDescriptors>
    <componentDescriptor>contents.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
