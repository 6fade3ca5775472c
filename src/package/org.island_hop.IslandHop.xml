<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-island-hop-level">
    <comment>Island Hop stage</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.island_hop.IslandHop"/>
    <glob pattern="*.level"/>
  </mime-type>
</mime-info>
