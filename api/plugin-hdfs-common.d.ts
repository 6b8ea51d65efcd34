import { Storage } from "@datax/plugin-file-common";
import * as _$_datax_core_plugin0 from "@datax/core/plugin";
import { Reader } from "@datax/core/plugin";

// packages/plugin-hdfs-common/dist/types/config/options.d.ts
declare const connectionOptions: {
  defaultFS: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string] | undefined;
  };
  webhdfs: _$_datax_core_plugin0.OptionSpec<string[]> & {
    readonly fieldType?: [string[] | undefined] | undefined;
  };
  hadoopConfig: _$_datax_core_plugin0.OptionSpec<Record<string, string>> & {
    readonly fieldType?: [Record<string, string> | undefined] | undefined;
  };
  hadoopConfPath: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  hdfsUsername: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  delegationToken: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  haveKerberos: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean] | undefined;
  };
  kerberosKeytabFilePath: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  kerberosPrincipal: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  kerberosConfFilePath: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
};
declare const hdfs: Storage<typeof connectionOptions>;
type XmlForm = Required<Pick<Reader, 'xmlParams' | 'fromXml'>>;
declare const readerXml: XmlForm;
declare const writerXml: XmlForm;
export {
  hdfs,
  readerXml,
  writerXml,
};
