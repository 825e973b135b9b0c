<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="wulin" tilewidth="60" tileheight="52" tilecount="64" columns="8">
 <image source="wulin.png" width="480" height="416"/>
 <tile id="0" type="open"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="low_wall"/>
 <tile id="3" type="chasm"/>
 <tile id="4" type="doorway"/>
 <tile id="5" type="door"/>
 <tile id="6" type="open_door"/>
 <tile id="7" type="gate"/>
 <tile id="8" type="open_gate"/>
 <tile id="9" type="window"/>
 <tile id="10" type="cover"/>
 <tile id="11" type="rubble"/>
 <tile id="12" type="mud"/>
 <tile id="13" type="shallow_water"/>
 <tile id="14" type="ramp"/>
 <tile id="15" type="stairs"/>
 <tile id="16" type="ladder"/>
 <tile id="17" type="debris"/>
 <tile id="18" type="crate"/>
 <tile id="19" type="statue"/>
 <tile id="20" type="munitions"/>
 <tile id="21" type="lamp"/>
 <tile id="22" type="smoke"/>
 <tile id="23" type="fire"/>
 <tile id="24" type="fire_hazard"/>
 <tile id="25" type="oil"/>
 <tile id="26" type="sharp"/>
 <tile id="27" type="puddle"/>
 <tile id="28" type="frozen"/>
 <tile id="29" type="long_fall"/>
 <tile id="30" type="open_window"/>
 <tile id="31" type="poison_cloud"/>
 <tile id="32" type="ice_zone"/>
 <tile id="33" type="pressure"/>
 <tile id="34" type="start"/>
 <tile id="35" type="exit"><properties><property name="exit" value="north"/></properties></tile>
 <tile id="36" type="exit"><properties><property name="exit" value="northeast"/></properties></tile>
 <tile id="37" type="exit"><properties><property name="exit" value="east"/></properties></tile>
 <tile id="38" type="exit"><properties><property name="exit" value="southeast"/></properties></tile>
 <tile id="39" type="exit"><properties><property name="exit" value="south"/></properties></tile>
 <tile id="40" type="exit"><properties><property name="exit" value="southwest"/></properties></tile>
 <tile id="41" type="exit"><properties><property name="exit" value="west"/></properties></tile>
 <tile id="42" type="exit"><properties><property name="exit" value="northwest"/></properties></tile>
 <tile id="43" type="exit"><properties><property name="exit" value="up"/></properties></tile>
 <tile id="44" type="exit"><properties><property name="exit" value="down"/></properties></tile>
 <tile id="45" type="height"><properties><property name="height" value="-2"/></properties></tile>
 <tile id="46" type="height"><properties><property name="height" value="-1"/></properties></tile>
 <tile id="47" type="height"><properties><property name="height" value="0"/></properties></tile>
 <tile id="48" type="height"><properties><property name="height" value="1"/></properties></tile>
 <tile id="49" type="height"><properties><property name="height" value="2"/></properties></tile>
 <tile id="50" type="height"><properties><property name="height" value="3"/></properties></tile>
 <tile id="51" type="height"><properties><property name="height" value="4"/></properties></tile>
 <tile id="52" type="height"><properties><property name="height" value="5"/></properties></tile>
 <tile id="53" type="height"><properties><property name="height" value="6"/></properties></tile>
 <tile id="54" type="height"><properties><property name="height" value="7"/></properties></tile>
 <tile id="55" type="height"><properties><property name="height" value="8"/></properties></tile>
 <tile id="56" type="height"><properties><property name="height" value="9"/></properties></tile>
 <tile id="57" type="height"><properties><property name="height" value="10"/></properties></tile>
 <tile id="58" type="height"><properties><property name="height" value="11"/></properties></tile>
 <tile id="59" type="height"><properties><property name="height" value="12"/></properties></tile>
</tileset>
