// Generated from js/ by `make wasm`.
var __defProp=Object.defineProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})};var nameGetter=Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Int8Array.prototype),Symbol.toStringTag)?.
get,typedArrayName=value2=>nameGetter.call(value2),isTypedArray=value2=>typedArrayName(value2)!==void 0;function checkAttached(fn2,name,data){
if(!(data.length>0))try{data.at(0)}catch{throw new TypeError(`${fn2}: ${name} has lost its buffer, which was d\
etached or resized`)}}function copyRun(source,from,target,to,count){if(count<=24){for(let i=0;i<count;i++)target[to+
i]=source[from+i];return}let bytes=target.BYTES_PER_ELEMENT;if(count*bytes>=32768)for(let i=0;i<count;i+=4096/
bytes)target[to+i]=source[from+i];target.set(source.subarray(from,from+count),to)}var isShared=({buffer})=>buffer[Symbol.
toStringTag]!=="ArrayBuffer";function mayOverlap(a,b){return(a.buffer===b.buffer||isShared(a)&&isShared(b))&&a.
byteOffset<b.byteOffset+b.byteLength&&b.byteOffset<a.byteOffset+a.byteLength}function overlaps(a,b){if(!mayOverlap(
a,b))return!1;if(a.buffer===b.buffer)return!0;let[probed,watched]=[a,b].map(({buffer})=>new Uint8Array(buffer,
Math.max(a.byteOffset,b.byteOffset))),before=watched[0];probed[0]^=1;let isSame=watched[0]!==before;return probed[0]^=
1,isSame}var MOST_ITEMS_SHOWN=8,MOST_CHARACTERS_SHOWN=40;function show(value2,depth=0){if(typeof value2=="string")return`\
'${value2.slice(0,MOST_CHARACTERS_SHOWN)}${value2.length>MOST_CHARACTERS_SHOWN?"...":""}'`;if(typeof value2=="\
bigint")return`${value2}n`;if(typeof value2=="function")return"a function";if(typeof value2!="object"||value2===
null)return Object.is(value2,-0)?"-0":String(value2);let typedName=typedArrayName(value2);if(typedName)return`${typedName}\
(${value2.length})`;if(Array.isArray(value2))return depth>1?"[...]":`[${Array.from(value2.slice(0,MOST_ITEMS_SHOWN),
item=>show(item,depth+1)).join(", ")}${value2.length>MOST_ITEMS_SHOWN?", ...":""}]`;let kind=Object.prototype.
toString.call(value2).slice(8,-1);return kind==="Object"?`{ ${Object.keys(value2).slice(0,MOST_ITEMS_SHOWN).join(
", ")} }`:kind}function refusal(Kind){return(fn2,name,expected,value2,advice)=>new Kind(`${fn2}: ${name} must \
be ${expected}, but got ${show(value2)}${advice?`; ${advice}`:""}`)}var wrongType=refusal(TypeError),wrongValue=refusal(
RangeError);var NO_OPTIONS=Object.freeze({});function editDistance(a,b){let row=Array.from({length:b.length+1},(_,j)=>j);for(let i=0;i<
a.length;i++){let next=[i+1];for(let j=0;j<b.length;j++)next.push(Math.min(row[j]+ +(a[i]!==b[j]),row[j+1]+1,next[j]+
1));row=next}return row[b.length]}function nearestName(name,known){let plain=text2=>text2.slice(0,40).toLowerCase().
replaceAll("_",""),distances=known.map(candidate=>editDistance(plain(name),plain(candidate)));return known[distances.
indexOf(Math.min(...distances))]}var isRecord=value2=>typeof value2=="object"&&value2!==null&&!Array.isArray(value2)&&
!isTypedArray(value2);function checkOptions(fn2,options,known,name="options"){if(options===void 0)return NO_OPTIONS;
if(!isRecord(options)||Symbol.toStringTag in options)throw wrongType(fn2,name,"an object",options);for(let given in options){
if(known.includes(given))continue;let advice=known.length?`did you mean '${nearestName(given,known)}'? It take\
s ${known.join(", ")}`:"it takes none";throw new TypeError(`${fn2}: unknown option ${show(given)} in ${name}; ${advice}`)}
return options}function checkInteger(fn2,name,value2,min2=0,max2=Number.MAX_SAFE_INTEGER){if(typeof value2!="n\
umber"&&typeof value2!="bigint")throw wrongType(fn2,name,"an integer",value2);let number=Number(value2);if(Number.
isInteger(number)&&number>=min2&&number<=max2)return number+0;throw wrongValue(fn2,name,`an integer from ${min2}\
 to ${max2}`,value2)}function checkBigInteger(fn2,name,value2,min2,max2){if(typeof value2!="number"&&typeof value2!=
"bigint")throw wrongType(fn2,name,"an integer",value2);if(typeof value2=="number"&&!Number.isSafeInteger(value2))
throw wrongValue(fn2,name,"an integer, written as a bigint from 2^53 on",value2);if(value2>=min2&&value2<=max2)
return BigInt(value2);throw wrongValue(fn2,name,`an integer from ${min2} to ${max2}`,value2)}function checkFinite(fn2,name,value2){
if(typeof value2!="number")throw wrongType(fn2,name,"a number",value2);if(!Number.isFinite(value2))throw wrongValue(
fn2,name,"finite",value2);return value2}function checkBoolean(fn2,name,value2){if(typeof value2!="boolean")throw wrongType(
fn2,name,"true or false",value2);return value2}function checkChoice(fn2,name,value2,choices){let choice2=value2;
if(choices.includes(choice2))return choice2;throw(typeof value2=="string"?wrongValue:wrongType)(fn2,name,`one \
of '${choices.join("', '")}'`,value2)}var tr_dtype={bool:0,int8:1,int16:2,int32:3,int64:4,uint8:5,uint16:6,uint32:7,uint64:8,float16:9,bfloat16:10,float32:11,
float64:12,complex64:13,complex128:14},TR_MAX_RANK=16,TR_MAX_WORKING_MIB=2048,TR_IMPL_THREEFRY2X32=0;var TR_IMPL_RBG=4;var tr_impl={threefry2x32:0,threefry4x32:1,philox2x32:2,philox4x32:3,rbg:4,unsafeRbg:5},TR_LEGACY_LAYOUT=8,TR_MAX_KEY_WORDS=4,
TR_SAMPLER_KEY=0,TR_SAMPLER_SPLIT=1,TR_SAMPLER_FOLD_IN=2;var TR_SAMPLER_SEPARATE_POISSON=36,TR_SAMPLER_PERMUTATION=37;var TR_SAMPLER_SEPARATE_BINOMIAL=39;var TR_SAMPLER_DISTINCT_CHOICE=42;var TR_SAMPLER_DISTINCT_CATEGORICAL=44;var tr_sampler={key:0,split:1,foldIn:2,bits:3,uniform:4,normal:5,bernoulli:6,cauchy:7,doubleSidedMaxwell:8,exponential:9,
geometric:10,gumbel:11,laplace:12,logistic:13,lognormal:14,maxwell:15,pareto:16,rademacher:17,randint:18,rayleigh:19,
triangular:20,truncatedNormal:21,wald:22,weibullMin:23,gamma:24,loggamma:25,beta:26,chisquare:27,f:28,t:29,generalizedNormal:30,
dirichlet:31,ball:32,multivariateNormal:33,orthogonal:34,poisson:35,separatePoisson:36,permutation:37,binomial:38,
separateBinomial:39,multinomial:40,choice:41,distinctChoice:42,categorical:43,distinctCategorical:44,count:45};var tr_mode={low:0,high:1,highest:2},TR_UNTILED=0,TR_TILES_NUMBERED=1,TR_TILES_OPEN=2,TR_TILES_LISTED=3;var TR_MAX_PARAMETERS=3,TR_MAX_SETTINGS=4,TR_SMALL_MEAN=10,TR_FFT_TYPE_FFT=0,TR_FFT_TYPE_IFFT=1,TR_FFT_TYPE_RFFT=2,
TR_FFT_TYPE_IRFFT=3;var tr_fft_type={fft:0,ifft:1,rfft:2,irfft:3,hfft:4,ihfft:5},TR_FFT_NORM_BACKWARD=0;var tr_fft_norm={backward:0,ortho:1,forward:2},TR_FIELD_MAX_RANK=3,TR_MOST_DIRECT_TAPS=96;var tr_signal_window={boxcar:0,hann:1,hamming:2,blackman:3,blackmanharris:4,nuttall:5,flattop:6,bartlett:7},TR_OP_INPUT=0,
TR_OP_CONSTANT=1;var TR_OP_OUTPUT=3;var TR_OP_WORD=18;var TR_OP_BLOCKED_FOLD_IN=21;var tr_op={input:0,constant:1,literal:2,output:3,get:4,swap:5,set:6,addUpdate:7,fori:8,end:9,carry:10,yield:11,
dynamicSlice:12,dynamicUpdateSlice:13,reshape:14,broadcast:15,sum:16,convert:17,word:18,fft:19,foldIn:20,blockedFoldIn:21,
split:22,bits:23,uniform:24,normal:25,select:26,add:27,sub:28,mul:29,div:30,min:31,max:32,lt:33,eq:34,neg:35,abs:36,
sqrt:37,exp:38,log:39,real:40,imag:41,conj:42},TR_MAX_EQUATIONS=1e5,TR_MAX_LOOP_DEPTH=64;var TR_FAULT_NONE=0,TR_FAULT_NO_MEMORY=1;var TR_FAULT_TOO_LONG=3,TR_FAULT_TOO_DEEP=4,TR_FAULT_TOO_LARGE=5,TR_FAULT_ESCAPED=6,TR_FAULT_REF_AS_VALUE=7,TR_FAULT_DTYPE=8,
TR_FAULT_MIXED_DTYPES=9,TR_FAULT_SHAPE=10,TR_FAULT_POSITION_TYPE=11,TR_FAULT_POSITION_COUNT=12,TR_FAULT_OUT_OF_RANGE=13,
TR_FAULT_DIVIDE_BY_ZERO=14,TR_FAULT_BOUNDS=15;var TR_TF_PHILOX=1,TR_TF_THREEFRY=2,TR_TF_AUTO_SELECT=3;var tr_tf_distribution={integers:0,uniform:1,normal:2,truncatedNormal:3,gamma:4,poisson:5,binomial:6,categorical:7},
TR_TF_NO_FAULT=0,TR_TF_BAD_FIRST=1;var TR_TF_WINDOW=16384;var TR_TF_SPARE_BYTES=32,TR_TF_BLOCKS_APART=256,TR_SHAPE_BYTES=68;var TR_SHAPE_AT_DIMS=4,TR_AXIS_BYTES=24,TR_AXIS_AT_LENGTH=0,TR_AXIS_AT_START=8,TR_AXIS_AT_SIZE=16,TR_AXIS_AT_TILES=20,
TR_PARAMETER_BYTES=72,TR_PARAMETER_AT_DATA=0,TR_PARAMETER_AT_SHAPE=4,TR_REQUEST_BYTES=656,TR_REQUEST_AT_SAMPLER=0,
TR_REQUEST_AT_DTYPE=4,TR_REQUEST_AT_WIDTH=8,TR_REQUEST_AT_PRNG=12,TR_REQUEST_AT_X64=16,TR_REQUEST_AT_KEYS=20,TR_REQUEST_AT_KEY_COUNT=24,
TR_REQUEST_AT_TILING=28,TR_REQUEST_AT_RANK=32,TR_REQUEST_AT_SETTINGS=36,TR_REQUEST_AT_PARAMETERS=52,TR_REQUEST_AT_AXES=272,
TR_FFT_SPEC_BYTES=216,TR_FFT_SPEC_AT_TYPE=0,TR_FFT_SPEC_AT_NORM=4,TR_FFT_SPEC_AT_TRANSPOSED=8,TR_FFT_SPEC_AT_DTYPE=12,
TR_FFT_SPEC_AT_SHAPE=16,TR_FFT_SPEC_AT_AXIS_COUNT=84,TR_FFT_SPEC_AT_AXES=88,TR_FFT_SPEC_AT_LENGTHS=152;var TR_CONVOLUTION_BYTES=420,TR_CONVOLUTION_AT_DTYPE=0,TR_CONVOLUTION_AT_AXES=4,TR_CONVOLUTION_AT_IS_DIRECT=8,
TR_CONVOLUTION_AT_SIGNAL=12,TR_CONVOLUTION_AT_KERNEL=80,TR_CONVOLUTION_AT_START=148,TR_CONVOLUTION_AT_SIZE=216,
TR_CONVOLUTION_AT_STEP=284,TR_CONVOLUTION_AT_BLOCK=352,TR_STFT_FRAMES_BYTES=16,TR_STFT_FRAMES_AT_ROW_LENGTH=0,
TR_STFT_FRAMES_AT_PER_ROW=4,TR_STFT_FRAMES_AT_START=8,TR_STFT_FRAMES_AT_HOP=12;var TR_TYPE_AT_DTYPE=0,TR_TYPE_AT_PRNG=4,TR_TYPE_AT_X64=8,TR_TYPE_AT_IS_REF=12,TR_TYPE_AT_SHAPE=16;var TR_EQUATION_BYTES=360,TR_EQUATION_AT_OP=0,TR_EQUATION_AT_OPERAND_COUNT=4,TR_EQUATION_AT_OPERANDS=8,TR_EQUATION_AT_TYPE=80,
TR_EQUATION_AT_PARAMETER=164,TR_EQUATION_AT_EXTRA=168;var TR_EQUATION_AT_ADDRESS=260;var TR_FAILURE_AT_POSITION=0,TR_FAILURE_AT_AXIS=8,TR_FAILURE_AT_EQUATION=12;var TR_PROGRAM_AT_LENGTH=0;var TR_PROGRAM_AT_RUN_BYTES=12,TR_PROGRAM_AT_WORKING_BYTES=16,TR_PROGRAM_AT_FAILURE=24,TR_PROGRAM_AT_EQUATIONS=40,
TR_BUILDER_BYTES=272,TR_BUILDER_AT_PROGRAM=0;var TR_TF_STREAM_BYTES=32,TR_TF_STREAM_AT_COUNTER=0,TR_TF_STREAM_AT_KEY=16,TR_TF_STREAM_AT_ALGORITHM=24,TR_TF_STREAM_AT_JIT=28;var TR_TF_PARAMETER_AT_VALUES=0,TR_TF_PARAMETER_AT_SHAPE=4,TR_TF_REQUEST_BYTES=352,TR_TF_REQUEST_AT_STREAM=0,TR_TF_REQUEST_AT_DISTRIBUTION=32,
TR_TF_REQUEST_AT_DTYPE=36,TR_TF_REQUEST_AT_SHAPE=40,TR_TF_REQUEST_AT_PRECISION=108,TR_TF_REQUEST_AT_FIRST=112,
TR_TF_REQUEST_AT_SECOND=184,TR_TF_REQUEST_AT_JOINT_SHAPE=256,TR_TF_REQUEST_AT_LOWEST=328,TR_TF_REQUEST_AT_SPAN=336,
TR_TF_REQUEST_AT_REFUSED=344;var STORAGE={uint8:Uint8Array,uint16:Uint16Array,uint32:Uint32Array,uint64:BigUint64Array,int8:Int8Array,int16:Int16Array,
int32:Int32Array,int64:BigInt64Array,float32:Float32Array,float64:Float64Array,bool:Uint8Array,float16:Float32Array,
bfloat16:Float32Array,complex64:Float32Array,complex128:Float64Array},DTYPE_NAMES=Object.keys(STORAGE),DTYPES=Object.
fromEntries(DTYPE_NAMES.map(name=>{let kind=name==="bfloat16"?"float":name.replace(/\d+/,""),parts=kind==="com\
plex"?2:1,Storage=STORAGE[name],bytes=parts*Storage.BYTES_PER_ELEMENT;return[name,{code:tr_dtype[name],kind,Storage,
storageName:Storage.name,parts,bytes}]})),PLAIN_DTYPES={Uint8ClampedArray:"uint8",Float16Array:"float16"};for(let name of DTYPE_NAMES)
PLAIN_DTYPES[STORAGE[name].name]??=name;function integerRange(dtype){let{kind,bytes}=DTYPES[dtype],span=kind===
"bool"?2n:1n<<BigInt(8*bytes),min2=kind==="int"?-span/2n:0n;return[min2,min2+span-1n]}function checkShape(fn2,name,value2,min2=0,max2=Number.MAX_SAFE_INTEGER){if(!Array.isArray(value2)){if(!isTypedArray(
value2))throw wrongType(fn2,name,"an array of integers, such as [2, 3]",value2);checkAttached(fn2,name,value2)}
let rank=value2.length;if(rank>TR_MAX_RANK)throw wrongValue(fn2,name,`of rank ${TR_MAX_RANK} at most`,value2);
let shape=[];for(let axis=0;axis<rank;axis++){let item=value2[axis],length=Number.isInteger(item)&&item>=min2&&
item<=max2?item:checkInteger(fn2,`${name}[${axis}]`,item,min2,max2);shape.push((length|0)===length?length|0:length)}
return shape}function sizeOf(shape){let size=1;for(let axis=0;axis<shape.length;axis++)size*=shape[axis];return size}
function sameShape(a,b){if(a.length!==b.length)return!1;for(let axis=0;axis<a.length;axis++)if(a[axis]!==b[axis])
return!1;return!0}var showShape=shape=>`[${shape.join(", ")}]`;function broadcastShapes(a,b){let[longer,shorter]=a.
length>=b.length?[a,b]:[b,a],shape=[...longer];for(let i=0,axis=longer.length-shorter.length;i<shorter.length;i++,
axis++)if(shape[axis]===1)shape[axis]=shorter[i];else if(shorter[i]!==1&&shorter[i]!==shape[axis])return;return shape}
function checkAxis(fn2,name,value2,rank){if(rank===0)throw new RangeError(`${fn2}: ${name} names an axis, but \
the array is a scalar`);let axis=checkInteger(fn2,name,value2,-rank,rank-1);return axis<0?axis+rank:axis}var MAX_ARRAY_BYTES=2**32-1;function checkedLength(fn2,name,dtype,shape){let{parts,bytes}=DTYPES[dtype],size=sizeOf(
shape),tooLarge=size>0?size*bytes>MAX_ARRAY_BYTES:Math.max(...shape)>MAX_ARRAY_BYTES;if(tooLarge||shape.length>
TR_MAX_RANK)throw new RangeError(`${fn2}: ${name}, ${dtype} of shape ${showShape(shape)}, passes the limit of `+
(tooLarge?"2^32 - 1 bytes; work in smaller pieces":`rank ${TR_MAX_RANK}`));return size*parts}function checkWorkingSet(fn2,what,bytes){
if(bytes<=TR_MAX_WORKING_MIB*2**20)return;let needed=Math.ceil(bytes/2**20);throw new RangeError(`${fn2}: ${what}\
 needs ${needed} MiB to work in, past the limit of ${TR_MAX_WORKING_MIB} MiB`)}function checkTypedArray(fn2,name,value2,dtype,length){
let data=value2,expected=DTYPES[dtype].storageName;if(typedArrayName(value2)!==expected)throw wrongType(fn2,name,
`${expected}(${length}) for ${dtype}`,value2);if(checkAttached(fn2,name,data),data.length!==length)throw wrongValue(
fn2,name,`of length ${length}`,value2);return data}function resultData(fn2,dtype,shape,out){let length=checkedLength(
fn2,"the result",dtype,shape);return out===void 0?new DTYPES[dtype].Storage(length):checkTypedArray(fn2,"out",
out,dtype,length)}var isList=value2=>Array.isArray(value2)||isTypedArray(value2);function forEachRow(fn2,name,list,shape,visit,axis=0){
if(!isList(list)||list.length!==shape[axis])throw wrongValue(fn2,`each list at depth ${axis} of ${name}`,`of l\
ength ${shape[axis]}`,list,"it is ragged");if(axis===shape.length-1)visit(list);else for(let i=0;i<shape[axis];i++)
forEachRow(fn2,name,list[i],shape,visit,axis+1)}function inferDtype(fn2,name,list,shape){let kinds2=new Set,isTyped=!1,
needsUnsigned=!1;forEachRow(fn2,name,list,shape,row=>{if(isTypedArray(row)){checkAttached(fn2,name,row),isTyped=
!0,kinds2.add(PLAIN_DTYPES[typedArrayName(row)??""]);return}let previous;for(let i=0;i<row.length;i++){let item=row[i],
type=typeof item;if(typeof item=="bigint"&&(needsUnsigned||=item>=2n**63n),type!==previous){if(previous=type,isList(
item))throw wrongValue(fn2,name,`of shape ${showShape(shape)} throughout`,list,"it is ragged");if(type!=="numb\
er"&&type!=="bigint"&&type!=="boolean")throw wrongType(fn2,`each item of ${name}`,"a number",item);kinds2.add(
type==="number"?"float64":type==="bigint"?"int64":"bool")}}});let dtype=kinds2.size===1?[...kinds2][0]:"float6\
4";return kinds2.has("int64")&&(dtype="int64"),(kinds2.has("uint64")||needsUnsigned)&&(dtype="uint64"),{dtype,
isTyped:isTyped&&kinds2.size===1}}function storeExactly(fn2,name,values,dtype,data,offset){let{kind,bytes,storageName}=DTYPES[dtype],
source=typedArrayName(values),isFloat=kind==="float"||kind==="complex";if(isFloat?source&&!source.startsWith("\
Big"):source===storageName&&kind!=="bool")data.set(values,offset);else if(isFloat)for(let i=0;i<values.length;i++)
data[offset+i]=Number(values[i]);else{let[min2,max2]=integerRange(dtype),cast=bytes===8?BigInt:Number,[low,high]=[
cast(min2),cast(max2)];for(let i=0;i<values.length;i++){let value2=values[i];if(typeof value2=="number"&&!Number.
isSafeInteger(value2)||value2<low||value2>high)throw wrongValue(fn2,name,`made of integers from ${min2} to ${max2}\
 (bigints from 2^53 on)`,value2);data[offset+i]=cast(value2)}}}function nestedShape(fn2,name,list){let shape=[];
for(let item=list;isList(item);item=item[0])if(shape.push(item.length)>TR_MAX_RANK)throw wrongValue(fn2,name,`\
of rank ${TR_MAX_RANK} at most`,list);return checkedLength(fn2,name,"float64",shape.filter(Boolean)),shape}function readNested(fn2,name,list){
let shape=nestedShape(fn2,name,list),{dtype,isTyped}=inferDtype(fn2,name,list,shape),data=new DTYPES[dtype].Storage(
checkedLength(fn2,name,dtype,shape)),offset=0;return forEachRow(fn2,name,list,shape,row=>{storeExactly(fn2,name,
row,dtype,data,offset),offset+=row.length}),{data,shape,dtype,isTyped}}function readTyped(fn2,name,value2){checkAttached(fn2,name,value2);let className=typedArrayName(value2)??"",dtype=PLAIN_DTYPES[className],
data=value2;return dtype==="float16"?data=new Float32Array(value2):className==="Uint8ClampedArray"&&(data=new Uint8Array(
value2.buffer,value2.byteOffset,value2.length)),{data,shape:[data.length],dtype,dtypeFrom:"class"}}function checkRowMajor(fn2,name,value2,shape){
let strides=value2.stride??value2.strides,isColumnMajor=value2.fortranOrder||value2.fortran_order||value2.order===
"F"||value2.order==="column-major",isPlain=!value2.offset&&(strides!==void 0||!isColumnMajor||shape.length<2);
for(let axis=shape.length-1,step=1;strides&&axis>=0;step*=shape[axis--])shape[axis]>1&&step>0&&strides[axis]!==
step&&(isPlain=!1);if(!isPlain)throw new RangeError(`${fn2}: ${name} has strides or an offset that are not pla\
in row-major; pass a copy that is`)}function readShaped(fn2,name,value2){let shape=checkShape(fn2,`${name}.sha\
pe`,value2.shape);checkRowMajor(fn2,name,value2,shape);let source=value2.data,named=value2.dtype;if(typeof named==
"string"&&isTypedArray(source)&&DTYPES[named]?.storageName===typedArrayName(source)&&source.length>0&&source.length===
checkedLength(fn2,name,named,shape))return{data:source,shape,dtype:named,dtypeFrom:"name"};if(!isTypedArray(source)&&
!Array.isArray(source))throw wrongType(fn2,`${name}.data`,"a typed array",source);let flat=readArray(fn2,name,
source),{data,dtype,dtypeFrom}=flat;if(named!==void 0){dtype=checkChoice(fn2,`${name}.dtype`,named,DTYPE_NAMES),
dtypeFrom="name";let expected=DTYPES[dtype].storageName;if(flat.dtypeFrom==="values")data=dataAs(fn2,name,flat,
dtype);else if(typedArrayName(data)!==expected)throw wrongType(fn2,`${name}.data`,`a ${expected} for ${dtype}`,
data)}let length=checkedLength(fn2,name,dtype,shape);if(data.length!==length)throw wrongValue(fn2,`${name}.dat\
a`,`of length ${length} for ${dtype} of shape ${showShape(shape)}`,data);return{data,shape,dtype,dtypeFrom}}function readArray(fn2,name,value2){
if(isTypedArray(value2))return readTyped(fn2,name,value2);if(typeof value2=="number"){let data=new Float64Array(
1);return data[0]=value2,{data,shape:[],dtype:"float64",dtypeFrom:"values"}}if(typeof value2=="bigint"||typeof value2==
"boolean")return{...readArray(fn2,name,[value2]),shape:[]};if(Array.isArray(value2)){let{data,shape,dtype,isTyped}=readNested(
fn2,name,value2);return{data,shape,dtype,dtypeFrom:isTyped?"class":"values"}}if(isRecord(value2)&&"data"in value2&&
"shape"in value2)return readShaped(fn2,name,value2);throw wrongType(fn2,name,"a typed array, { data, shape }, \
a nested array or a number",value2)}function dataAs(fn2,name,array,dtype){let{Storage,kind}=DTYPES[dtype],from=DTYPES[array.
dtype];if(from.kind==="complex"&&kind!=="complex")throw new TypeError(`${fn2}: ${name} must be real, but got ${array.
dtype}`);if(from.Storage===Storage&&(kind!=="bool"||from.kind==="bool"))return array.data;let data=new Storage(
array.data.length);return storeExactly(fn2,name,array.data,dtype,data,0),data}var FN="complex",complexDtype=(...parts)=>parts.some(({dtype})=>DTYPES[dtype].bytes===8*DTYPES[dtype].parts)?"\
complex128":"complex64";function interleave(parts){checkOptions(FN,parts,["re","im"],"parts");let re=readArray(
FN,"re",parts.re),im=readArray(FN,"im",parts.im);if(!sameShape(re.shape,im.shape))throw wrongValue(FN,"im's sh\
ape",`re's, ${showShape(re.shape)}`,im.shape);let dtype=complexDtype(re,im),partDtype2=dtype==="complex64"?"fl\
oat32":"float64",real2=dataAs(FN,"re",re,partDtype2),imaginary=dataAs(FN,"im",im,partDtype2),data=new DTYPES[dtype].
Storage(2*real2.length);for(let i=0;i<real2.length;i++)data[2*i]=real2[i],data[2*i+1]=imaginary[i];return{data,
shape:re.shape,dtype}}function mark(values){let array=readArray(FN,"interleaved",values),dtype=complexDtype(array),
data=dataAs(FN,"interleaved",array,dtype),shape=[...array.shape];if(DTYPES[array.dtype].kind==="complex")return{
data,shape,dtype};let last=shape.pop()??1;if(last%2)throw wrongValue(FN,"interleaved's last axis","of even len\
gth, for re, im pairs",last);return(last!==2||shape.length===0)&&shape.push(last/2),{data,shape,dtype}}function complex(values,shape){
let array=isRecord(values)&&("re"in values||"im"in values)?interleave(values):mark(values);if(shape!==void 0){
let size=sizeOf(array.shape);if(array.shape=checkShape(FN,"shape",shape),sizeOf(array.shape)!==size)throw wrongValue(
FN,"shape",`one of ${size} complex elements`,shape)}return array}var blocked_exports={};__export(blocked_exports,{blockedFoldIn:()=>blockedFoldIn,sampleBlock:()=>sampleBlock,sampleRegion:()=>sampleRegion});var byRank=[0,32,1,253,65,34,2,3,4,11,106,33,5,13,16,40,64,6,8,12,7,116,35,9,10,36,128,27,54,240,127,107,73,14,
15,17,108,71,242,69,24,123,20,228,66,230,37,18,19,41,26,229,28,21,38,192,31,23,22,63,29,255,30,241,55,144,25,70,
39,43,113,48,174,224,80,173,75,160,208,95,124,42,126,118,81,252,68,45,136,114,44,56,78,191,57,77,79,176,96,132,
62,184,167,115,171,82,112,102,140,232,194,94,101,200,168,231,85,67,110,243,163,53,148,52,248,216,152,162,125,165,
206,49,46,84,164,60,188,196,204,58,105,47,205,213,236,129,76,156,170,134,254,97,172,182,190,227,61,138,244,100,
99,225,88,153,51,154,187,117,86,131,180,189,195,147,161,210,209,239,237,251,72,220,139,186,119,145,169,177,235,
104,133,157,202,212,181,135,109,59,74,93,121,146,151,215,158,214,155,198,92,143,149,193,223,246,91,103,130,150,
203,120,137,234,250,159,90,142,199,179,185,50,141,183,197,219,247,87,175,222,98,111,178,207,226,83,122,201,211,
218,238,249,166,89,221,217,233,245],text="(}j}:~@*(((*~r.}W}5/FFF(}5.FF*F}5.FF(}50FFFF(}54FFFFF(}5*F(}5*F*F}59\
FFFFFF(}5/FFF*F}50FFFF*F}59FFFzFF(}54FFFFF*F}50FFFz(}5<FFFFFFF(}54FFFFx(}50FFxF(}5((}50F}SFF(}5/FFF*x}5*F*z}59\
FFFFFx(}5/FFF*z}5<FFFFFFF*F}5*F*x}50FxFF(}5/FFx(}50FxxF(}59FFF}SFF(}54FFFxF(}5?FFFFFFFFF(}54FFzFF(}50FzzF(}5/F\
Fz*F}54FFFFz(}5*Q*Q}5.FQ*Q}59FFFFFF*F}5:FFFFFFFF*x}59FFFxFF*x}5.zF*F}59FFzFFF(}5.FF*Q}5(*F}5/FzF*F}50zzzF*z}5/\
FFz*z/}m/}[/6.((((..********//KP/<*@@@@............((((((44..0000....((((00000000000000((00//....0(//(/00.00//\
*.((((((.@/((((;*..****//4(/*//...//0<<((((/*....*****/((K//(////JJ((j(((W<<Z*.:(?@C<////?..??11110000\\<((0</0\
*****//d<1/**.((((((((55<((((((((((((((((.((((((4/@</(/f(9X*(((//44(044*9*******(**`.??)3::W0:*.*9*1***..((//*\
*0.(///<5//((RR0((<(((*0](?**X..((:..;((->49:0<bbA?//((//IIV^l94?:4:*9*****:**((<0749:99((*99Y;((II<4(49456y(4\
.9m49]99aa:4*9}-}*0<*}=*}D*}D*49**8BB09}?}w}8.F*,E~I)1Q(+;eeee((((eeee((((1Q(+;((o}H((o}H((o}H((o}H1Q(+;((((((\
o~(((((((o~(1Q(+;((((((o}H((((((o}H1Q(+;*(((*(((eeeeeeee1Q(+;~p~j~r<}H~2~tc~p~j~r<}H~2~tc1Q(+;}5}P~q~T~mt~Fc}5\
}P~q~T~mt~Fc1Q(+;((((((6(((((((6(1Q(+;(((((((B(((((((B1Q(+;((((((E}0((((((E}01Q(+;}a~AF}>~Hu~Qc}a~AF}>~Hu~Qc1Q\
(+;(((((((_(((((((_1Q(+;(((((((8(((((((81Q(+;(B=c(B=c(B=c(B=c1Q(+;P~\\=cP~\\=cP~\\=cP~\\=c1Q(+;((~3}Z((~3}Z((~3}Z(\
(~3}Z1Q(+;B}B~3}ZB}B~3}ZB}B~3}ZB}B~3}Z1Q(+;((B}0((B}0((B}0((B}01Q(+;((~>c((~>c((~>c((~>c1Q(+;}J0~>c}J0~>c}J0~>\
c}J0~>c1Q(+;(((_(((_(((_(((_1Q(+;(((8(((8(((8(((81Q(+;((ee((ee((ee((ee1Q(+;((((((6_((((((6_1Q(+;((((*(((.(((/(\
((1Q(+;((((((qc((((((qc1Q(+;((((((q}0((((((q}01Q(+;((((((q}0((((((qc1Q(+;}a~AF}>~HuUc}a~AF}>~HuUc1Q(+;.(((.(((\
.(((.(((1Q(+;((((((Ec((((((Ec1Q(+;((((((Ec((((((E}01Q(+;((((((Ec((((((((1Q(+;`}8}w}F}J}Fy}o~Bso}=~^}<~z}Z1Q(+;\
~;x_}E=}1~6}~`}8}w}F}J}F2}~1Q(+;}Q}P}O~-}P~t3}7?~@}EXkWU}o1Q(+;~L~[~W~c}3z~E}mS})~{~SOU~\\}m1Q(+;Zu*Zu*~Z}7}N~^\
}{}T}nd~^}71Q(+;aL~ObL~O}{}0Zu*Zu*y}01Q(+;}G}G}G}G}G}G}TcKKKKKK}dc1Q(+;((((((q}0}G}G}G}G}G}G~d}01Q(+;0(((0(((0\
(((0(((1Q(+;((Bc((B}0((Bc((B}01Q(+;}J0}Lc}J0}Lc}J0}Lc}J0}Lc1Q(+;((Bc}J0}Lc((((}J0}L}01Q(+;((((}J0}L}0((B}0}J0}\
L}01Q(+;(((c(((c(((c(((c1Q(+;((((((((((B}0((Bc1Q(+;(()_(()_(()_(()_1Q(+;((((~7}-}B}7((((~7}-}B}71Q(+;(((_}>?~F\
}m(((_}>?~F}m1Q(+;(((6(((((((6((((1Q(+;(((qeeee(((qeeee1Q(+;(((q2~]}a}m(((q2~]}a}m1Q(+;((()}uG~+}7((()}uG~+}71\
Q(+;(((}5~R~v}-c(((}5~R~v}-c1Q(+;((((}d}p}Xc((((}d}p}Xc1Q(+;(((q~;\\n}0(((q~;\\n}01Q(+;(((}5}c~5~m}0(((}5}c~5~m}\
01Q(+;(((q~d4}Oc(((q~d4}Oc1Q(+;(()8(()8(()8(()81Q(+;((8_((8_((8_((8_1Q(+;((((((?8((((((?81Q(+;((((((?_((((((?_\
1Q(+;((((((@_((((((@_1Q(+;((((((R_((((((R_1Q(+;((((((o8((((((o81Q(+;}x}v~h}A}x}v~h}A}x}v~h}A}x}v~h}A1Q(+;}x}v~\
7T}x}v~7T}x}v~7T}x}v~7T1Q(+;(((}5M]~fc(((}5M]~fc1Q(+;((}iT((}iT((}iT((}iT1Q(+;F((tF((tF((tF((t1Q(+;(((}56vmc((\
(}56vmc1Q(+;(B}V}0(B}V}0(B}V}0(B}V}01Q(+;((Bc((Bc((Bc((Bc1Q(+;((B(((B(((B(((B(1Q(+;(((((A}h_(((((A}h_1Q(+;((((\
(o}h8(((((o}h81Q(+;}i~Tm}CM]~fc}i~Tm}CM]~fc1Q(+;((((8}WU}0((((8}WU}01Q(+;~<};~D~m~,~f~c}m~<};~D~m~,~f~c}m1Q(+;\
}@tS}b}a~X)c}@tS}b}a~X)c1Q(+;z}-~<;~,9~[cz}-~<;~,9~[c1Q(+;uwD}[}l}W~q}7uwD}[}l}W~q}71Q(+;_}l:~>}1p}rc_}l:~>}1p\
}rc1Q(+;=q~?}Q?a}ac=q~?}Q?a}ac1Q(+;e/((((o}He/((((o}H1Q(+;*(((((((*(((((((1Q(+;((((((E5((((((E51Q(+;((((((_W((\
((((_W1Q(+;(((0(((((((0((((1Q(+;(((}Oeeee(((}Oeeee1Q(+;eeeeeeeeeeeeeeee1Q(+;eeeeeeeFeeeeeeeF1Q(+;((BF((BF((BF(\
(BF1Q(+;((B}.((B}.((B}.((B}.1Q(+;((BM((BM((BM((BM1Q(+;(((k(((k(((k(((k1Q(+;(((B(((B(((B(((B1Q(+;((_F((_F((_F((\
_F1Q(+;*(((*(((*(((*(((1Q(+;eF((eF((eF((eF((1Q(+;((((((Z_((((((Z_1Q(+;((((((Ee((((((Ee1Q(+;(}.~Z}iT}WUc(}.~Z}i\
T}WUc1Q(+;((((((}+8((((((}+81Q(+;((((((}+_((((((}+_1Q(+;o~S~^~)~g}J}W}oo~S~^~)~g}J}W}o1Q(+;~[}D9[}z}G~d}0~[}D9\
[}z}G~d}01Q(+;K*gA~_}v~qcK*gA~_}v~qc1Q(+;iO~8eee~m}0iO~8eee~m}01Q(+;~Ro|}G}G}G}bc~Ro|}G}G}G}bc1Q(+;*(((((q}0*(\
((((q}01Q(+;~a~-}(}v~D~T~sc~a~-}(}v~D~T~sc1Q(+;(((*(((*(((*(((*1Q(+;5~/~<_5~/~<_5~/~<_5~/~<_1Q(+;eeF(eeF(eeF(e\
eF(1Q(+;~W~E}(}~~W~E}(}~~W~E}(}~~W~E}(}~1Q(+;~2]?}7~2]?}7~2]?}7~2]?}71Q(+;};}S}0}~};}S}0}~};}S}0}~};}S}0}~1Q(+\
;Y})}b}oY})}b}oY})}b}oY})}b}o1Q(+;)L(}m)L(}m)L(}m)L(}m1Q(+;}^}~W}7}^}~W}7}^}~W}7}^}~W}71Q(+;r}Ey}mr}Ey}mr}Ey}m\
r}Ey}m1Q(+;O~<}e}7O~<}e}7O~<}e}7O~<}e}71Q(+;*(B}m*(B}m*(B}m*(B}m1Q(+;}k}g}g}7}k}g}g}7}k}g}g}7}k}g}g}71Q(+;(B}V\
c(B}Vc(B}Vc(B}Vc1Q(+;}|B}B~`}|B}B~`}|B}B~`}|B}B~`1Q(+;}OeFc}OeFc}OeFc}OeFc1Q(+;0(Bc0(Bc0(Bc0(Bc1Q(+;}aX~=}7}aX\
~=}7}aX~=}7}aX~=}71Q(+;NeFcNeFcNeFcNeFc1Q(+;4(Bc4(Bc4(Bc4(Bc1Q(+;(((}0(((}0(((}0(((}01Q(+;5~/~B(5~/~B(5~/~B(5~\
/~B(1Q(+;((Be((Be((Be((Be1Q(+;}w}\\B}v}jw?(}w}\\B}v}jw?(1Q(+;e/((((o~(e/((((o~(1Q(+;((((((}OF((((((}OF1Q(+;eeeee\
eJ(eeeeeeJ(1Q(+;~<~N~_~j?}[<c~<~N~_~j?}[<c1Q(+;}|Z}iuP}@~Pc}|Z}iuP}@~Pc1Q(+;~o~Z}qk~[rZ8~o~Z}qk~[rZ81Q(+;~q~`}\
?~2}:~z}o8~q~`}?~2}:~z}o81Q(+;|}wL}8~]~D}/8|}wL}8~]~D}/81Q(+;6}xM~F}z~]}e86}xM~F}z~]}e81Q(+;@}|}v}*)@}N8@}|}v}\
*)@}N81Q(+;h}7i~H}L)}W8h}7i~H}L)}W81Q(+;}Q}N3}<1~(}X8}Q}N3}<1~(}X81Q(+;}{~/}(i}C}8G8}{~/}(i}C}8G81Q(+;}T:~q~C}\
M|}:8}T:~q~C}M|}:81Q(+;}>q~0}7~75G8}>q~0}7~75G81Q(+;~]})}>})oJ}/8~]})}>})oJ}/81Q(+;{}Z~D}L~-}1~Y}o{}Z~D}L~-}1~\
Y}o1Q(+;((q}iT}WU}0((q}iT}WU}01Q(+;((((((_,((((((_,1Q(+;}|}D~q~@owSc}|}D~q~@owSc1Q(+;((((((}.}H((((((}.}H1Q(+;\
((((((}.~(((((((}.~(1Q(+;((8}X~/3~uc((8}X~/3~uc1Q(+;((((}5}}v}o((((}5}}v}o1Q(+;~(}OQ.}H~)~u}7~(}OQ.}H~)~u}71Q(\
+;~;}L}x}@~?_}{}0~;}L}x}@~?_}{}01Q(+;j~M9}t~o}G}Tcj~M9}t~o}G}Tc1Q(+;\\~j;+ee~P}0\\~j;+ee~P}01Q(+;A~m=h~8}MY}0A~m\
=h~8}MY}01Q(+;}\\1>4{6}dc}\\1>4{6}dc1Q(+;/~v~N~w}X}G~d}0/~v~N~w}X}G~d}01Q(+;((8}X~/3~u}0((8}X~/3~u}01Q(+;((}5Z}j\
}}v}~((}5Z}j}}v}~1Q(+;}:}=/}W}pj}K}y}:}=/}W}pj}K}y1Q(+;~=}.}+}m~z~Z}E}~~=}.}+}m~z~Z}E}~1Q(+;}\\~7}}}~~H~t3}7}\\~\
7}}}~~H~t3}71Q(+;s}<}fB}3z~E}ms}<}fB}3z~E}m1Q(+;i]~Vju*~Z}7i]~Vju*~Z}71Q(+;~4|~ObL~O}{}0~4|~ObL~O}{}01Q(+;}e}G\
}G}G}G}G}Tc}e}G}G}G}G}G}Tc1Q(+;x}b~m~\\}^~y[}ox}b~m~\\}^~y[}o1Q(+;~8}fm}pU[~\\}m~8}fm}pU[~\\}m1Q(+;}S}i~7~g}nd~^}7\
}S}i~7~g}nd~^}71Q(+;}b}j~Oju*y}0}b}j~Oju*y}01Q(+;~v}O6KKK}dc~v}O6KKK}dc1Q(+;H}G}G}G}G}G~d}0H}G}G}G}G}G~d}01Q(+\
;6(((6(((6(((6(((1Q(+;:(((:(((:(((:(((1Q(+;~)~,}{~+~)~,}{~+~)~,}{~+~)~,}{~+1Q(+;~o`|~+~o`|~+~o`|~+~o`|~+1Q(+;~\
g~b~H}a~g~b~H}a~g~b~H}a~g~b~H}a1Q(+;((((((((*(((((((1Q(+;9(((((((9(((((((1Q(+;0(((((((0(((((((1Q(+;.(((((((.((\
(((((1Q(+;:(((((((:(((((((1Q(+;~sC~,C~sC~,C~sC~,C~sC~,C1Q(+;;(((;(((;(((;(((1Q(+;(((t(((t(((t(((t1Q(+;(8\\k(8\\k\
(8\\k(8\\k1Q(+;(r~(M(r~(M(r~(M(r~(M1Q(+;((),((),((),((),1Q(+;~Q7~1}7~Q7~1}7~Q7~1}7~Q7~1}71Q(+;~Feic~Feic~Feic~Fe\
ic1Q(+;(((u}=}o08(((u}=}o081Q(+;((()}|_/_((()}|_/_1Q(+;~{~e~Mc~{~e~Mc~{~e~Mc~{~e~Mc1Q(+;~S}b~S_~S}b~S_~S}b~S_~\
S}b~S_1Q(+;(((B_~<~.c(((B_~<~.c1Q(+;}0}S~@c}0}S~@c}0}S~@c}0}S~@c1Q(+;((()?~@}vc((()?~@}vc1Q(+;(((Bc}Lp}0(((Bc}\
Lp}01Q(+;}>}>}h_}>}>}h_}>}>}h_}>}>}h_1Q(+;(((}5}>}>Nc(((}5}>}>Nc1Q(+;`~:Gc`~:Gc`~:Gc`~:Gc1Q(+;}w}w}K8}w}w}K8}w\
}w}K8}w}w}K81Q(+;}8f}L8}8f}L8}8f}L8}8f}L81Q(+;(((8}t~p}6c(((8}t~p}6c1Q(+;(((qm}C}vc(((qm}C}vc1Q(+;((((t~w}l}0(\
(((t~w}l}01Q(+;}q+}X}Z}q+}X}Z}q+}X}Z}q+}X}Z1Q(+;Y~L~M}oY~L~M}oY~L~M}oY~L~M}o1Q(+;~X}+:}7~X}+:}7~X}+:}7~X}+:}71\
Q(+;}-}q(8}-}q(8}-}q(8}-}q(81Q(+;((E8((E8((E8((E81Q(+;(((_g~S~.c(((_g~S~.c1Q(+;eeeFeeeFeeeFeeeF1Q(+;(((F(((F((\
(F(((F1Q(+;(.(((.(((.(((.((1Q(+;00000000000000001Q(+;(*./(*./(*./(*./1Q(+;(((((}+~(8(((((}+~(81Q(+;((((((A8(((\
(((A81Q(+;((((((EF((((((EF1Q(+;};}g}g}m};}g}g}m};}g}g}m};}g}g}m1Q(+;};}g}g}7};}g}g}7};}g}g}7};}g}g}71Q(+;~i~)<\
}~~i~)<}~~i~)<}~~i~)<}~1Q(+;}G}G}G}G}G}G}b}0}G}G}G}G}G}G}b}01Q(+;}G}G}G}G}G}G}bc}G}G}G}G}G}G}bc1Q(+;~@~d}i~lQN\
u}0~@~d}i~lQNu}01Q(+;~Yx:}Z~Yx:}Z~Yx:}Z~Yx:}Z1Q(+;~:~8|}8f~:~ec~:~8|}8f~:~ec1Q(+;}o@~G}K}=}o08}o@~G}K}=}o081Q(\
+;}Q}IW}|_~<~.c}Q}IW}|_~<~.c1Q(+;~R}l~Ia?~@}vc~R}l~Ia?~@}vc1Q(+;~9~5~.xc}Lp}0~9~5~.xc}Lp}01Q(+;T}7}@~y}k~Z;_T}\
7}@~y}k~Z;_1Q(+;},~uJ~z~c~h~.c},~uJ~z~c~h~.c1Q(+;},}p~]SN`Nc},}p~]SN`Nc1Q(+;}w}w}w}w}w}w1_}w}w}w}w}w}w1_1Q(+;A\
~Feiz~/gcA~Feiz~/gc1Q(+;}>}>}>}>}>}>R8}>}>}>}>}>}>R81Q(+;}>}>}>}>}>}>Nc}>}>}>}>}>}>Nc1Q(+;}Y}=}o@~G}K98}Y}=}o@\
~G}K981Q(+;}a}]}]}]}]}]6_}a}]}]}]}]}]6_1Q(+;n}o@~G}K}=~.cn}o@~G}K}=~.c1Q(+;QRpM}t~p}6cQRpM}t~p}6c1Q(+;X}j~(~rm\
}C}vcX}j~(~rm}C}vc1Q(+;O}PE}q~B~w}l}0O}PE}q~B~w}l}01Q(+;}1}}}D{}m~[}pc}1}}}D{}m~[}pc1Q(+;}c|}8f~:~8~7c}c|}8f~:\
~8~7c1Q(+;}_}S~qi}n~m~sc}_}S~qi}n~m~sc1Q(+;~l}v1}/~;J}dc~l}v1}/~;J}dc1Q(+;((((((-8((((((-81Q(+;}G}G}G}G}G}G~>c\
}G}G}G}G}G}G~>c1Q(+;Zu*Zu*~B}0Zu*Zu*~B}01Q(+;aL~ObL~O}>caL~ObL~O}>c1Q(+;(((}N(((}N(((}N(((}N1Q(+;((B`((B`((B`(\
(B`1Q(+;((((((}4}Z((((((}4}Z1Q(+;~eJH8~eJH8~eJH8~eJH81Q(+;}V}s~jZ}j}}v}o}V}s~jZ}j}}v}o1Q(+;(((((828(((((8281Q(\
+;(((((}z~l_(((((}z~l_1Q(+;((((B}2}\\8((((B}2}\\81Q(+;((((((}L8((((((}L81Q(+;(((((}4~)_(((((}4~)_1Q(+;P}*})}X~/3\
?8P}*})}X~/3?81Q(+;~VM}z8~VM}z8~VM}z8~VM}z81Q(+;}]~AF}>~HuUc}]~AF}>~HuUc1Q(+;((((((P8((((((P81Q(+;((((((:_((((\
((:_1Q(+;((((((:8((((((:81Q(+;((B8((B8((B8((B81Q(+;((((((88((((((881Q(+;((((((68((((((681Q(+;eeF}0eeF}0eeF}0ee\
F}01Q(+;((B}w((B}w((B}w((B}w1Q(+;eeeeee~-}0eeeeee~-}01Q(+;((((((u}Z((((((u}Z1Q(+;(((}OeeeF(((}OeeeF1Q(+;((((((\
E,((((((E,1Q(+;((:(((E,((:(((E,1Q(+;((((((E8((((((E81Q(+;(qF((qF((qF((qF(1Q(+;((F(((F(((F(((F(1Q(+;(qF}0(qF}0(\
qF}0(qF}01Q(+;((F}0((F}0((F}0((F}01Q(+;((((((E}0((((((Ec1Q(+;((B}0((Bc((B}0((Bc1Q(+;(((uN~G~p}7(((uN~G~p}71Q(+\
;~0~h}[}xN~G~p}7~0~h}[}xN~G~p}71Q(+;P}*})}X~/3j8P}*})}X~/3j81Q(+;~N}0~I}w~N}0~I}w~N}0~I}w~N}0~I}w1Q(+;((}a_((}\
a_((}a_((}a_1Q(+;J(((J(((J(((J(((1Q(+;~-}1~Z}iT}WUc~-}1~Z}iT}WUc1Q(+;((}wc((}wc((}wc((}wc1Q(+;21q1~R~g}bc21q1~\
R~g}bc1Q(+;}N}|}8~0}KIvc}N}|}8~0}KIvc1Q(+;>,@N}ie~P}0>,@N}ie~P}01Q(+;}G}G}G}G}G}G[c}G}G}G}G}G}G[c1Q(+;((((((6}\
.((((((6}.1<~V<}w9~@}C~@~k},~D.(R=},w}>}>=w~4~k},G}_}I~Sw~j~D=}C}:(}}/R=},w}>}>=w}:~@~k~k=~9wL}C}I~S=~9(~>/W=}\
,w}>}>=w}>},}Cn}z}C}I}s}_}C}:(}D*6=},w}:}j~@}=L}Cw}:}s}jL}j},(~u.jww}_}I}r}_},}C}s=w}>}z}I}s=}_~k}Iw=}j~jL}C*(\
<=},w=}jG}C(~G*@=},w=}>w}:}C}C}r(}@.5=},w=}>w}=},}C}=}j},}C(}Q.;=},w=}>w~4}_}I}r~k~4(~z.@=},w=}>w}>}_LL(}D.5=}\
,w=}>w}:~9}z}>}>L}C(~s*:=},w}jLL~k}s(}(.<=},w}>},}C}C(~5/?=},w}:}j~@}=L}C(}i.;=},wG}C~Dw~4~k},}r}:(}T/@=},w}>~\
kL}rw}_}I(~v.W=},w}>}>=w}=L}j}Iw}s},}C}j=}C(~s.X=},w}>}>=w}=L}j}Iw},}CL}C}j}:}C(B/9=},w}>}>=(e.J=},w}>}>=w}=L}\
j}Iw},}z}I(}O*5=},w}>}>=w},}C}:}zL=(~Y.J=},w}>}_}CL}rw}>}_L=}C},(~..;=},w}>}_}CL}rw}s}z=(}|.a=},w}>}_}CL}rw=},\
}j}I}:}>~k},~@w}C{}C}I(}}.R=},w}>}_}CL}rwG}C}==w}C}I}C},~S~D(};.I=},w}>}_}CL}rw=}j}=}C},(}k.\\=},w}>}_}CL}rw}:n\
}z}j},}C}rw}>},}Cn}z}C}I}s}_}C}:(}4*J=},w}>}_}CL}rw}=~k~4}C},}:(p*I=},w}>}_}CL}rw~S}j}_}I}:(~h*9=},wG}C~D(~_*:\
=},w}:}=L}_=(}T.6=},w=~9},}C}C}>},~Dw~a~W}w~a(~r.1=},w}s~9~kL}C}:G~D(~7*]=},w}s}z~@}zL}j=}_{}Cw~4}C}_~S~9=}:(~\
`.W=},w}s~k}I{~kL{}CwL}C}I~S=~9(}4/1=},w}s~k}I{~kL{}C(E.I=},w}:=}>=w}s},}C}j=}C(~t.J=},w}:=}>=w},}CL}C}j}:}C(~\
c/J=},w}:=}>=w}j}I}jL~D}:}C(~]/X=},w}:=}>=w~k{}C},L}j}=w}j}r}r(}@*K=},w}:=}>=w}I~k},~@}jL}_}:}C(~m*]=},w}:}_~S\
}I}jLw~4}_}I}r~k~4w}>}_LL(~3.6=},w~j}z}_L}r}C},w}:=}j},=(}v.K=},w~j}z}_L}r}C},w}j}=}=}C}I}r(}Q/R=},w}=},~k~S},\
}j~@w}r}_}:}s~9}j},~S}C(~2.I=},w}=},~k~S},}j~@w},}z}I(~X.K=},w~j}z}_L}r}C},w}>}_}I}_}:~9(}|/1w}_}I}_=}_}jL}_~p\
}C(}E/jw}C~@}:}s},}_}==}C}Iw}:=}j}sGw},}C}:=~k},}C(}Y/\\}C~@}:}s},}_}==}C}Iw}:=}j}sGw~S}C=w}s}z},},}C}I=(~6/?_.\
*(,*1~^*~z*~.*~Q*}q*N*E*~8*~q.q*}n*S*}eD}L8c}/~0+*~a}Ve*}J*y7mC\\`)A>}X~o}q.}J.~Y*~t*}`o~BH}H,~/*~Z*~f*~{*g*~-*\
}c*~<.}t*~n*[*th}.}o}7}2M}(*}N}w}i*}J*T})OkYl}-fd-3V^|}<}g*~^*~H*~d*}s~C~v/n~,.G};/}n.S.}}*a~5.~m.j}R/~i*P~E.}\
U.Z}f/~l*}|*~T*~c.}8.}[*}~*~E*~5*=}:~w}K/~n.}A*}y*}t.~(*}m*}8*~`*~c*~3*~)*}M*~1*z~4b~?/J},?}+/~H.1;I~;.5~j~e*:\
{~W}z@~]*~+*~r*~=*~F.~:/}6/~l.}~.~>.}f.}l.}I~@}T*~[*u*}K*}>}_}k*~v*}R*~**}Y*~S~9s*}x/~J.~2/}p/}x.~F*}R.~*.~U*}\
h/~N*}E*~:.~U.~N..(;*d@i}D1}[/D*/F/8)(,0=-*)*,q}U(2-.D(S}/)*).D(}@}/)(,*2-(,_(M5(1,o6~E/Z1~R.fF*Q)*08)(,023/>j\
3)/8)/).,.=2-0))>y+p*+1(6)0))+1(())>~3*+p*3)).,:2-.)*H5(11)()*D(()()*6}4.Z1~.*/dF.Q.z>(,B3G-0A()*}L((3-)(Y((3>\
)0)(7(6)*7(:)*7(0L-/6/)0,_62)(7(R)/6/)/08)-)>x--}9+K-3>j+p*3),(3*/8).)*,.=2-())>y+p*+1(6)())+1(())>~3*+p*3))*,\
:2-*)/H5(1).,_623()-T)}+}9+K3),(3*/8)()*,.=-42))).)42+((()3+}^+~7*+1(()*,02-*)/H5(11)0).)/6~,.)0,B32A(1}Z.dF*Q\
).08)*+K3),(3*/8)()*,.=2-/))+1(6)/))+1(()*,:2-*).H5(111~B.dF*Q)()*).6~2*)*7((3(,(3*/8).)*,.=2-/)/+(((-)))+S*>~\
;.+S*+1(()*,02-*)(H5(11~B.dF*Q)()*).6}?*)*7((3(,(3*/8).)*,/=2-/)/+(((-)))+E*>~[.+E*+1(()*,.2-*)(H5(11}:*/F)(7(\
(3//8)*).,.=2-0)0+(((+}t*+1(().,02-.)/H5(1)*}H(((B)*)(7((6~J*)(7((3(,(3./8)*).,.=2-/)/+(((+}t*+1(().,02-.)(H5(\
11}I*/F)(7((3//8)*).,/=2-0)0+(((+~.*+1(().,.2-.)/H5(1)*)*)(7((6}g*)(7((3(,(3./8)*).,/=2-/)/+(((+~.*+1(().,.2-.\
)(H5(11~y.*0F>(,B3G-4A()(,:23.)(7(03/.8)(7((7(0,1k08)/).)*6~2*)*)*).7((6}x*).7((3/,(3./8)*).,.=2-0)0+(((>]+U*+\
}n*+1(().,02-.)/H5(1,(3.)(,()46~U/)(7(:3(/8)*).,.=-/2-0)/)42+((()0+(((+U*+1(().,02-.)(H5(1;*1)/).)*6}?*)*)*).7\
((6~6*).7((3/,(3./8)*).,/=2-0)0+(((>;+N*+~-*+1(().,.2-.)/H5(1,(3.)(,()46~F/)(7(:3(/8)*).,/=-/2-0)/)42+((()0+((\
(+N*+1(().,.2-.)(H5(11)4,B32A(,(1O*.F)(,:23.)(7(03/.8)(7((7(0,1k08)/).)*6~2*).)*69;*1)/).)*6}?*).)*6<1,(1~V4*0\
F>(,_}A(G-/A()(,:23..8)(7((-07(0,1k08)/,}+32).,}.}(@(()07(A08)/T*h(i3)/+;((((((((((((((((+1(}E31)(,*)/6~U/,(3.\
)/7(}+330/8)/).,.=2-4>t)4+(((+}F*+1(().,02-.)0H5(1)(7(0)/,}+32)*6~2*,(3.)/7(}+330/8)*).,.=2-4)4+(((+}t*+1(().,\
02-.)0H5(1)*}H(((B)*)06~J*,(3.)/7(}+330/8)*).,.=2-4)4+(((+}t*+1(().,02-.)0H5(1)*)/)*)06~g,(3.)(,()/,_326~U/)(7\
(:3(/8)*).,.=-02-4)/,_32)02+((()4+(((+U*+1(().,02-.)(H5(1;*1)/,}+32).,}.}(@(()07(A08)/T*h(i3)/+;((((((((((((((\
((+1(}E31)(,*)/6~F/,(3.)/7(}+330/8)/).,/=2-4>`)4+(((+}J*+1(().,.2-.)0H5(1)(7(0)/,}+32)*6}?*,(3.)/7(}+330/8)*).\
,/=2-4)4+(((+~.*+1(().,.2-.)0H5(1)*)*)06}g*,(3.)/7(}+330/8)*).,/=2-4)4+(((+~.*+1(().,.2-.)0H5(1)*)/)*)06~\\,(3.\
)(,()/,_326~F/)(7(:3(/8)*).,/=-02-4)/,_32)02+((()4+(((+N*+1(().,.2-.)(H5(11)/,_}A(2A(,(1}d/.fF*Q>(,B3G-/A()(,:\
23..8)(7((7(0,1k08)(7(0).)/60)(7(:30,(3(/8)*)(,.=-42)/)42+(((+q*+}t*+1(()(,02-()0H5(1)*}H(((B)*).7((6~J*).7((3\
.,(3(/8)*)(,.=-02-4)4+(((-)+}t*)))/)02+(((+;((((((((((((((((+}H+}<+1(()(,02-().H5(1;*1)(7(0).)/64)(7(:30,(3(/8\
)*)(,/=-42)/)42+(((+}c*+~.*+1(()(,.2-()0H5(1)*)*).7((6}g*).7((3.,(3(/8)*)(,/=-02-4)4+(((-)+~.*)))/)02+(((+;(((\
(((((((((((((+H+}<+1(()(,.2-().H5(11)/,B32A(,(1~K.*0F>(,B3G-.A()(,:23/.8)(7((7(0,1k08)(7(0)/).6~2*)(7(:30,(3(/\
8).)(,.=2-4)4+(((>}e+S*+1(()(,02-()0H5(1).)*)06}x*)/).69)/7((3/,(3(/8)*)(,.=-02-4).)02+((()4+(((+S*+1(()(,02-(\
)/H5(1;*1)(7(0)/).6}?*)(7(:30,(3(/8).)(,/=2-4)4+(((>:+E*+1(()(,.2-()0H5(1).)*)06~6*)/).6<)/7((3/,(3(/8)*)(,/=-\
02-4).)02+((()4+(((+E*+1(()(,.2-()/H5(11).,B32A(,(1~M**.F>(,B3G-.A()(,:23/.8)(7((7(0,1k08)(,().6~U/)(7(0)/)*6~\
2*)/)*69)()*).6~k)*)*)(7(:6~w;*1)(,().6~F/)(7(0)/)*6}?*)/)*6<)()*).6}=)*)*)(7(:6}E*1).,B32A(,(1}D/0fF.Q.}S.x>(\
,B3G-/A()(,:23..8)(7((7(0,1k08)(,()/6~U/)(7(0).)*60)*)*)(7(:6}v*.}S)(7((,*6}8/O08}H((Bc3-}H}J0~>c;*1}H((Bc}H}J\
0~>c)(Y(6T*|-(C3-}H}J0~>c}H((Bc)(C1)-+X3)+X33).7((3(/8)*)0,.=-42-9)3)9+(((+U*)))/)42+(((+U*+U*+1(()0,02-0)(H5(\
1)*)*).7((6~w;*1)(,()/6~F/)(7(0).)*64,}8;)*)*)(7(:6}f*.x)(7((,*6}8/O08})((((((Ec3A})}a~AF}>~Hu~Qc;*1})((((((Ec\
})}a~AF}>~Hu~Qc)(Y(6T*|-(C3A})}a~AF}>~Hu~Qc})((((((Ec)(C1)A+R3)+R33).7((3(/8)*)0,/=-42-9)3)9+(((+N*)))/)42+(((\
+N*+N*+1(()0,.2-0)(H5(1)*)*).7((6}E*1)/,B32A(,(1u9.fF9Q)(,:23.)(7(03/.8)(7((7(0,1k08)/).)*6~2*).7((3/,(3(/8)*)\
(,.=2-0)0+(((-)>t))+[*>}p.+U*+S*>~?*+S*>~b.+U*+1(()(,02-()/H5(1,(3().7((-.08/8)*)(,.=-/2+(((-3+w-)))>~H*+N*>~[\
*+E*-->u*+E*-)>~**+N*+g*))>~].+N*+g*->)>+N*-)))>~M.))+g*+N*>i.+E*+N*>~5.+E*-A+~.*)->}u+}/--+~O*-V+}/)->~C+}U*-\
-)>))))>~E.+N*>~).+E*+N*>~5.+E*+N*-)+}/+r)-)A+}/)))V+}/+r+}J*+}B3>)*)/2)>)3))+5:?@1;5IJ(*./(*./+w-)))>~H*+N*>~\
[*+E*-3>u*+E*-)>~**+N*+g*))>~].+N*+g*->)>+N*-)))>~M.))+g*+N*>i.+E*+N*>~5.+E*--+~.*)3>}u+}/-3+~O*-A+}/)3>~C+}U*\
-3)>))))>~E.+N*>~).+E*+N*>~5.+E*+N*-)+}/+r)3)-+}/)))A+}/+r+}J*+}B+5(*./049<6KWXR]ba+1(()(,02-().H5(11;*1)/).)*\
6}?*).7((3/,(3(/8)*)(,/=2-0)0+(((-)>`))+g*>}?.+N*+E*>C+E*>}M.+N*+1(()(,.2-()/H5(1).7((3/,(3.>(,B)G-(A()/08/8)*\
).,/=-02)(,B62)(,B.)/).G-4)4,B.}3C-96K)*)023<,(30/8)<)0,/=-42)(,B62)42+((()()42+(((+}J*+1(()0,.2-0)9H5(1).,B.2\
-.)/H5(11)(,B)2A(1,(1}40.\\F1Q)/08/8)()0,.=-42+(((->+w-)))>~H*+N*>~[*+E*-3>u*+E*-)>~**+N*+g*))>}R*+N*+g*--)-+N*\
-)))))))>}K*+N*>}Y*+E*+N*>}T*+E*+N*>~v*+E*+N*>`+E*-^)3>}u+}/-A+~O*-l+}/)A>~C+}U*-A)-))))))>}9*+N*>}E*+E*+N*>~6\
*+E*+N*>`+E*+N*-7+}/+r)3,}7+~V*-Y>?+}/+|+}B33)*)42)3)>))+5:?@1;5IJ(*./(*./+w-)))>~H*+N*>~[*+E*-3>u*+E*-)>~**+N\
*+g*))>}R*+N*+g*--)-+N*-)))))))>}K*+N*>}Y*+E*+N*>}T*+E*+N*>~v*+E*+N*>`+E*->)3>}u+}/-V+~O*-y+}/)V>~C+}U*-V)-)))\
)))>}9*+N*>}E*+E*+N*>~6*+E*+N*>`+E*+N*-)+}/+r)3,}7+~V*-3>?+}/+|+}B+5(*./049<6KWXR]ba+1(().)42)A)^+}/)7)l+}/+r)\
Y>5+}U*>?+}/+|+}B)V)>+}/)))y+}/+r)3>5+}U*>?+}/+|+}B+5(*./049<6KWXR]ba+1(()0,02-0)/H5(111~e..\\F9Q)/08/8)*)0,/=-\
42>`)()42+(((-)))>~H*+N*>~[*+E*->>u*+E*-)>}g*+N*+E*))>};*+N*+E*))>}k*+N*+E*-3)3+N*-)>Z))))))))))))>s*+N*>p*+E*\
+N*>~h*+E*+N*>}4*+E*+N*>~7*+E*+N*>~l*+E*+N*+g*+N*+g*-A)>>}u+}/--+~O*-V+}/)->~C+}U*--)3)3))+N*))))))))))>~_*+N*\
>}}*+E*+N*>~>*+E*+N*>}l*+E*+N*>~c*+E*+N*>}8*+E*+N*+E*-)+}/+r)>,}7+~V*-3>?+}/+|+1(().)42)-)A+}/)))V+}/+r)3>5+}U\
*>?+}/+|+1(()0,.2-0)/H5(111h.\\F*Q)*+X3)/8).)0,.=-42)))()42+(((+U*+1(()0,02-0)/H5(11h.\\F*Q)*+R3)/8).)0,/=-42)))\
()42+(((+N*+1(()0,.2-0)/H5(11~3@.\\F4Q>(,B)G-4A()(7(\\39.8)*,;k08).,_623*)/O08)4)4,(6~6*)*).)*,(6K;.1>};.>}k.)9C\
3),(3(/8)4)(,/=-02).)02+((())+~f*+1(()*)02-0)0+(((>s.+N*+1(()(,.2-()/H5(1)4)4)/6~6*,(3(/8)4)(,/=2-0)0+(((>;+N*\
+~-*+1(()(,.2-()/H5(1)*).)*)/6K,(3(,(30/8).)0,/=-92-<)<+((()4)92+(((+N*-)+}c*>:+H+}2>?+r))+}/+1(()0,.2-0)/H5(1\
/8)*)(,/=-.2-0)0+((().)42+(((+N*-)+}c*>:+H+}2>?+r))+}/+1(()(,.2-()/H5(1;*1).,_6230)/08})((((()j8})(((}5~/3j8})\
P}*})}X~/3j8)9C)*,?k-(C+R3)>}p.>p.)(C3-,(3(/8)4)(,.=-<2).)<2+((()-+~8*+1(()))0)<2-<+(((->+w+N*+}B33)<)3)))>)3+\
5:?@1;5IJ(*./(*./+w+N*+}B+5(*./049<6KWXR]ba+1(()(,02-()/H5(11.8)908)4)4)/6}x*;*1,(3()/08/8)4)(,.=2-9+(((>~h.+p\
*-),X+s*>}4.+}/-3+C.,0=+((i^--)3+C/,0=+((i^->+5:?@1;5IJPjZC\\df`)),a+}k*+~Z*-A))+5:?@1;5IJ(*./(*./+w>~7.+N*+E*)\
-)>+5(*./049<6KWXR]ba))>}z+}/>~l.+p*--))+5:?@1;5IJ(*./(*./+w+N*>@+E*-)+E*))))+N*))>~_.))>}}.+N*+g*+N*>~>.+E*+N\
*+E*+}B3>)9)3+C(,0=+((i^-))3+C*,0=+((i^-3+5:?@1;5IJPjZC\\df`)A+w>~7.+N*+E*)))3+5(*./049<6KWXR]ba)-+w+N*>@+E*-)+\
E*))))+N*))>~_.))>}}.+N*+g*+N*>~>.+E*+N*+E*+}B)>+5(*./049<6KWXR]ba+1(()(,02-()/H5(111)*)4)/6~G..8)/08,(3(/8)4)\
(,.=2-9)9+(((>]+U*+}n*+1(()(,02-()/H5(1)*)4)/6~G.)*)0)/6~G.)0).)0)/66)*).)/6~G.)*)0)/6~G.,(3(/8).)(,.=-92-<)<+\
((()4)92+(((+U*-)+q*>}e+}H+}2>}s+r))+}/+1(()(,02-()/H5(1)*).)/6~G.,(3./8)0).,.=-(2-9)9+((()()42+(((+U*-)+q*>}e\
+}H+}2>}s+r))+}/+1(().,02-.)/H5(1;*1)*)4,(6~G.)*)0,(6~G.)0).)0,(66)*).,(6~G.)*)0,(6~G.)*).,(6~G.1)*)0)/6~G.1)4\
,B)2A(1~1*.ZF*Q.8)()*,@tn-<08).)/)0).)46~R;*1)408,(3(/8).)(,.=-92-:):+((()/)92+(((+U*-)+q*>}e+}H+}2>}s+r))+}/+\
1(()(,02-()4H5(11)*).)46~G.1)408,(3(/8).)(,.=-/2-9+(((3))<O08)))/)02+(((+S*3)1)9))+q*>}e+}H+}2>}s+r))+}/+1(()(\
,02-()4H5(11)*).)46~G.1}R4.fF.Q>(,i}6*G-0A(.8.8.8.8.8.8)(7((7(0-.,1GI0(*./01)(7(0)(,:2)*6~X*;01)(7(0)(,:2)*6}p\
*;/1)(7(0T.T()0,:2-.6}K.).)(,:2-/)0,i}A(26~X*)(7(0T.T*).6}K.).)/)0,i}n(2-/6~X*)(7(:3.,(3(/8)*)(,/=2-4)(,.=-9)0\
,i}A(22+(((>}-+U*-))/)92+(((>}-+U*-3+5:?@1PjZC;5IJ\\df`+1(6)4)))3+5(*./6KWX049<R]ba+1(()(,02-().H5(1;.1)(7(0T.T\
()0,:2-.6}K.).)(,:2-/)0,i}A(26}p*)(7(0T.T*).6}K.).)/)0,i}n(2-/6}p*)(7(:3.,(3(/8)*)(,0=2-4)(,/=-9)0,i}A(22+(((>\
~U.+N*-))/)92+(((>~U.+N*-3+5:?@1;5IJPjZC\\df`+1(6)4)))3+5(*./049<6KWXR]ba+1(()(,.2-().H5(1;*1)(7(:3/)()*6}d*)/0\
8>}9.>}E.).,?kC3),(3(/8)*)(,.=2-4)))4+(((-3)3+S*+S*+1(()(,02-()/H5(11)*)*)/6}v*)*)*)/,}9*,}E*).,?kC-.K(()/08,(\
3(/8)*)(,.=2-4)4+(((>X+U*+1(()(,02-()/H5(11)*)*)/).K((1)0,i}6*2A(,(1}k*.ZF.Q)()*).6~,.).08)*,_6239,(3()0,_(M3<\
/8)9)(,.=-02+(((3))*)02+(((33.8)<O08)4)(,/=2-0)))3+5:?@1PjZC;5IJ\\df`+1(6)0)))3+5(*./6KWX049<R]ba+1((;*1)0)42))\
)3+|+1((1)(,02-().H5(111}k*.ZF.Q)()*).6~i*).08)*,_6239,(3()0,_(M3</8)9)(,.=-02+(((3))*)02+(((33.8)<O08)4)(,/=2\
-0)))3+5:?@1PjZC;5IJ\\df`+1(6)0)))3+5(*./6KWX049<R]ba+1((;*1)0)42)))3+|+1((1)(,02-().H5(111}q*.ZF.Q,.39/8)*)9,_\
6L2,().6/)9,*2-9,0M5(1)()*).6~+.).08)*,_}V239)*,B323<)*,_623:,(3()0,_(M3?/8)9)(,.=-02+((()0):2+(((+|3))0)<2+((\
()*)02+(((+|33.8)?O08)4)(,/=2-0)))3+5:?@1PjZC;5IJ\\df`+1(6)0)))3+5(*./6KWX049<R]ba+1((;*1)0)42)))3+|+1((1)(,02-\
().H5(111}q*.ZF.Q,.39/8)*)9,_6L2,().6/)9,*2-9,0M5(1)()*).6~P*).08)*,_}V23<)*,B323:)*,_623?,(39)0,_(M30/8)?)9,.\
=-(2+(((3))()*2+(((33.8)0O08)4)9,/=2-()))3+5:?@1PjZC;5IJ\\df`+1(6)()))3+5(*./6KWX049<R]ba+1((;*1)()42)():2+((()\
()<2+(((+|)3+|))+|+1((1)9,02-9).H5(111}h*.fF.Q)(7(}f/-.)(7((,.=23/)(7(}[/3(/8)().7((,4=2-0)*+(((-))*+((6-3+5:?\
@1;5IJPjZC\\df`+1(6)0)))3+5(*./049<6KWXR]ba+1(()*,)23*).,02-.)/M5(11}h*.fF.Q)(7(}f/-.)(7((,.=23/)(7(}[/3(/8)().\
7((,4=2-0)*+(((-))*+((6-3+5(*./049<6KWXR]ba+1(6)0)))3+5:?@1;5IJPjZC\\df`+1(()*,)23*).,02-.)/M5(11}h*.fF.Q)(7(}f\
/-.)(7((,.=23/)(7(}[/3(/8)().7((,4=2-0)*+(((-))*+((6-3+5(*./:?@16KWXPjZC+1(6)0)))3+5049<;5IJR]ba\\df`+1(()*,)23\
*).,02-.)/M5(11}h*.fF.Q)(7(}f/-.)(7((,.=23/)(7(}[/3(/8)().7((,4=2-0)*+(((-))*+((6-3+5049<;5IJR]ba\\df`+1(6)0)))\
3+5(*./:?@16KWXPjZC+1(()*,)23*).,02-.)/M5(11~Z*.fF9Q)(7(}f/-.)(7((-/,*=,xn230)(7(}[/34)/,zn,0=3//8)4).7((,4=2-\
()*+(((-))*+((6-3+5:?@1;5IJPjZC\\df`--)*)/2-9+(((->)9+((6-A+5:?@1;5IJPjZC\\df`-V+g*+1(o)()))3+5(*./049<6KWXR]ba-\
))>)A+5(*./049<6KWXR]ba-3+g*+1())()V)-+E*+1(6)()3))+E*+1(()*,)23*).,02-.)0M5(11~Z*.fF9Q)(7(}f/-.)(7((-/,*=,xn2\
30)(7(}[/34)/,zn,0=3//8)4).7((,4=2-()*+(((-))*+((6-3+5(*./049<6KWXR]ba--)*)/2-9+(((->)9+((6-A+5(*./049<6KWXR]b\
a-V+g*+1(o)()))3+5:?@1;5IJPjZC\\df`-))>)A+5:?@1;5IJPjZC\\df`-3+g*+1())()V)-+E*+1(6)()3))+E*+1(()*,)23*).,02-.)0M\
5(11~f*.fF9Q)(7((,*{-.,4=30)(7(}f/-/).,.=23.)(7(}[/34/8)4)/7((,4=2-()*+(((-))*+((6-3+5(*./:?@16KWXPjZC--)*)02-\
9+(((->)9+((6-A+5(*./:?@16KWXPjZC-V+[*+1(o)()))3+5049<;5IJR]ba\\df`-))>)A+5049<;5IJR]ba\\df`-3+[*+1())()V)-+S*+1\
(6)()3))+S*+1(()*,)23*)/,02-/).M5(11~f*.fF9Q)(7((,*{-.,4=30)(7(}f/-/).,.=23.)(7(}[/34/8)4)/7((,4=2-()*+(((-))*\
+((6-3+5049<;5IJR]ba\\df`--)*)02-9+(((->)9+((6-A+5049<;5IJR]ba\\df`-V+[*+1(o)()))3+5(*./:?@16KWXPjZC-))>)A+5(*./\
:?@16KWXPjZC-3+[*+1())()V)-+S*+1(6)()3))+S*+1(()*,)23*)/,02-/).M5(11}c/.fFIQ)(7((-0,.{-.,q(L34).,4=39)(7(}f/-.\
)0,xn-023<)(7(}[/3:/8):).7((,4=2-()*+(((-))*+((6-3+5(*./049<6KWXR]ba->)*)0,0=2-/+(((-A)/+((6--+5(*./049<6KWXR]\
ba-l+g*-7)*)92-/+(((-V)/+((6-^+5:?@1;5IJPjZC\\df`-Y)*)42-/+(((-y)/+((6-m+5:?@1;5IJPjZC\\df`-}-+g*-}*+E*+1(}=)())\
)3+5:?@1;5IJPjZC\\df`-))A)-+5:?@1;5IJPjZC\\df`-3+g*-A)V)^+5(*./049<6KWXR]ba--)y)m+5(*./049<6KWXR]ba-V+g*-^+g*+1(\
}5)()l)>+E*->)V)-+E*--+g*+1(r)()3))+E*-))}-)Y+E*-3+g*+1(8)()7)}*+g*+1(o)()A)^+E*+1())()>)-+E*+1(6)()))3+E*+1((\
)*,)23*).,02-.)<M5(11}c/.fFIQ)(7((-0,.{-.,q(L34).,4=39)(7(}f/-.)0,xn-023<)(7(}[/3:/8):).7((,4=2-()*+(((-))*+((\
6-3+5:?@1;5IJPjZC\\df`->)*)0,0=2-/+(((-A)/+((6--+5:?@1;5IJPjZC\\df`-l+g*-7)*)92-/+(((-V)/+((6-^+5(*./049<6KWXR]b\
a-Y)*)42-/+(((-y)/+((6-m+5(*./049<6KWXR]ba-}-+g*-}*+E*+1(}=)()))3+5(*./049<6KWXR]ba-))A)-+5(*./049<6KWXR]ba-3+\
g*-A)V)^+5:?@1;5IJPjZC\\df`--)y)m+5:?@1;5IJPjZC\\df`-V+g*-^+g*+1(}5)()l)>+E*->)V)-+E*--+g*+1(r)()3))+E*-))}-)Y+E\
*-3+g*+1(8)()7)}*+g*+1(o)()A)^+E*+1())()>)-+E*+1(6)()))3+E*+1(()*,)23*).,02-.)<M5(11}@/.fFIQ)(7((,xn-.,PL34).,\
0=39)(7(}f/-0).23<)(7(}[/3:).,/=3./8):)07((,4=2-()*+(((-))*+((6-3+5049<;5IJR]ba\\df`->)*)92-/+(((-A)/+((6--+504\
9<;5IJR]ba\\df`-l+[*-7)*).2-/+(((-V)/+((6-^+5(*./:?@16KWXPjZC-Y)*)42-/+(((-y)/+((6-m+5(*./:?@16KWXPjZC-}-+[*-}*\
+S*+1(}=)()))3+5(*./:?@16KWXPjZC-))A)-+5(*./:?@16KWXPjZC-3+[*-A)V)^+5049<;5IJR]ba\\df`--)y)m+5049<;5IJR]ba\\df`-\
V+[*-^+[*+1(}5)()l)>+S*->)V)-+S*--+[*+1(r)()3))+S*-))}-)Y+S*-3+[*+1(8)()7)}*+[*+1(o)()A)^+S*+1())()>)-+S*+1(6)\
()))3+S*+1(()*,)23*)0,02-0)<M5(11}@/.fFIQ)(7((,xn-.,PL34).,0=39)(7(}f/-0).23<)(7(}[/3:).,/=3./8):)07((,4=2-()*\
+(((-))*+((6-3+5(*./:?@16KWXPjZC->)*)92-/+(((-A)/+((6--+5(*./:?@16KWXPjZC-l+[*-7)*).2-/+(((-V)/+((6-^+5049<;5I\
JR]ba\\df`-Y)*)42-/+(((-y)/+((6-m+5049<;5IJR]ba\\df`-}-+[*-}*+S*+1(}=)()))3+5049<;5IJR]ba\\df`-))A)-+5049<;5IJR]b\
a\\df`-3+[*-A)V)^+5(*./:?@16KWXPjZC--)y)m+5(*./:?@16KWXPjZC-V+[*-^+[*+1(}5)()l)>+S*->)V)-+S*--+[*+1(r)()3))+S*-\
))}-)Y+S*-3+[*+1(8)()7)}*+[*+1(o)()A)^+S*+1())()>)-+S*+1(6)()))3+S*+1(()*,)23*)0,02-0)<M5(11}E0.dF9Q)(7()3<)(7\
(\\3:)(7((-008)0,0G39/8):)/)9)/)9HC,/=-42-?)*)42-@+(((-))@+((6-3+5(*./:?@16KWXPjZC->)4)<2-4+(((--)4+((6-A+5(*./\
:?@16KWXPjZC-V+U*)))3+5049<;5IJR]ba\\df`-))-)A+5049<;5IJR]ba\\df`-3+U*+[*--)>)3+U*)))V+U*+S*-)+5:?@1PjZC;5IJ\\df`\
+1(6)?)-))+5(*./6KWX049<R]ba+1(()/,02-/)0H5(11)(6}*)(7(0-(08)(,0G3*,(3//8).)/)*)*)/tC,/=-02-9)0):2-4+(((-))4+(\
(6-3+5049<;5IJR]ba\\df`->)0)<2-0+(((--)0+((6-A+5(*./:?@16KWXPjZC-V+U*)))3+5(*./:?@16KWXPjZC-))-)A+5049<;5IJR]ba\
\\df`-3+U*+[*--)>)3+U*)))V+U*+S*-)+5:?@1PjZC;5IJ\\df`+1(6)9)-))+5(*./6KWX049<R]ba+1(()/,02-/)(H5(111}E0.dF9Q)(7(\
)3<)(7(\\3:)(7((-008)0,.G39/8):)/)9)/)9HC,0=-42-?)*)42-@+(((-))@+((6-3+5(*./049<6KWXR]ba->)4)<2-4+(((--)4+((6-A\
+5(*./049<6KWXR]ba-V+N*)))3+5:?@1;5IJPjZC\\df`-))-)A+5:?@1;5IJPjZC\\df`-3+N*+g*--)>)3+N*)))V+N*+E*-)+5:?@1;5IJPj\
ZC\\df`+1(6)?)-))+5(*./049<6KWXR]ba+1(()/,.2-/)0H5(11)(6}W)(7(0-(08)(,.G3*,(3//8).)/)*)*)/tC,0=-02-9)0):2-4+(((\
-))4+((6-3+5:?@1;5IJPjZC\\df`->)0)<2-0+(((--)0+((6-A+5(*./049<6KWXR]ba-V+N*)))3+5(*./049<6KWXR]ba-))-)A+5:?@1;5\
IJPjZC\\df`-3+N*+g*--)>)3+N*)))V+N*+E*-)+5:?@1;5IJPjZC\\df`+1(6)9)-))+5(*./049<6KWXR]ba+1(()/,.2-/)(H5(111u0.dF9\
Q)(7()3<)(7(\\3:)(7((-008)0,0G39/8):)/)9)/)9HC-4,/=-?2-@)*)4,.=2+(((-))<)?2-4+(((-3)4+((6--+5(*./:?@16KWXPjZC->\
+U*)3)-+5049<;5IJR]ba\\df`-3+;((((((((((((((((+U*+[*--)))3+U*)>+;((((((((((((((((+U*+S*-)+5:?@1PjZC;5IJ\\df`+1(6\
)@)-))+5(*./6KWX049<R]ba+1(()/,02-/)0H5(11)(6}*)(7(0-(08)(,0G3*,(3//8).)/)*)*)/tC,/=-02-9)0):2-4+(((-))4+((6-3\
+5049<;5IJR]ba\\df`--)0)<2-0+(((->)0+((6-A+5(*./:?@16KWXPjZC-V+U*)))3+5(*./:?@16KWXPjZC-))>)A+5049<;5IJR]ba\\df`\
-3+U*+[*->)-)3+U*)))V+U*+S*-)+5:?@1PjZC;5IJ\\df`+1(6)9)>))+5(*./6KWX049<R]ba+1(()/,02-/)(H5(11).,(D(01u0.dF9Q)(\
7()3<)(7(\\3:)(7((-008)0,.G39/8):)/)9)/)9HC-4,0=-?2-@)*)4,/=2+(((-))<)?2-4+(((-3)4+((6--+5(*./049<6KWXR]ba->+N*\
)3)-+5:?@1;5IJPjZC\\df`-3+;((((((((((((((((+N*+g*--)))3+N*)>+;((((((((((((((((+N*+E*-)+5:?@1;5IJPjZC\\df`+1(6)@)\
-))+5(*./049<6KWXR]ba+1(()/,.2-/)0H5(11)(6}W)(7(0-(08)(,.G3*,(3//8).)/)*)*)/tC,0=-02-9)0):2-4+(((-))4+((6-3+5:\
?@1;5IJPjZC\\df`--)0)<2-0+(((->)0+((6-A+5(*./049<6KWXR]ba-V+N*)))3+5(*./049<6KWXR]ba-))>)A+5:?@1;5IJPjZC\\df`-3+\
N*+g*->)-)3+N*)))V+N*+E*-)+5:?@1;5IJPjZC\\df`+1(6)9)>))+5(*./049<6KWXR]ba+1(()/,.2-/)(H5(11).T(h(:1}d0/dF9Q*x)(\
7()3:)(7(\\34)(7((-008)0,.G39/8)4)/)9)/)9HC,0=-<2-?)*)<2-@+(((-))@+((6-3+5(*./049<6KWXR]ba->)<):2-<+(((--)<+((6\
-A+5(*./049<6KWXR]ba-V+N*)))3+5:?@1;5IJPjZC\\df`-))-)A+5:?@1;5IJPjZC\\df`-3+N*+g*--)>)3+N*)))V+N*+E*-)+5:?@1;5IJ\
PjZC\\df`+1(6)?)-))+5(*./049<6KWXR]ba+1(()/,.2-/)0H5(11)*m((3^)4T(h(:)4)^})((((((qc}R}1(()(6}W)(7(0-(08)(,.G3*,\
(3//8).)/)*)*)/tC-0,/=2)4)0,0=-02-9+(((-))9+((6-3+5:?@1;5IJPjZC\\df`)0):2-0+(((->)0+((6--+5(*./049<6KWXR]ba+N*)\
))3+5(*./049<6KWXR]ba)>)-+5:?@1;5IJPjZC\\df`+N*+g*+1(()/,.2-/)(H5(111+//dF9Q*}S)(7()3:)(7(\\34)(7((-008)0,0G39/8\
)4)/)9)/)9HC,/=-<2-?)*)<2-@+(((-))@+((6-3+5(*./:?@16KWXPjZC->)<):2-<+(((--)<+((6-A+5(*./:?@16KWXPjZC-V+U*)))3+\
5049<;5IJR]ba\\df`-))-)A+5049<;5IJR]ba\\df`-3+U*+[*--)>)3+U*)))V+U*+S*-)+5:?@1PjZC;5IJ\\df`+1(6)?)-))+5(*./6KWX04\
9<R]ba+1(()/,02-/)0H5(11)*y((3^,(3/)4,(D(0)4)^}H(((c}M}.(()(6}*)(7(0-(08)(,0G3*/8).)/)*)*)/tC-0,.=2)4)0,/=-02-\
9+(((-))9+((6-3+5049<;5IJR]ba\\df`)0):2-0+(((->)0+((6--+5(*./:?@16KWXPjZC+U*)))3+5(*./:?@16KWXPjZC)>)-+5049<;5I\
JR]ba\\df`+U*+[*+1(()/,02-/)(H5(111}K..`F4Q)(7(\\3.)(7(:-/)(7((-0G,/=-*08).)0,/=2,()*}(1(1)(7(6).).)(7(;K(()/08)\
.)/,/=230)(7(A3/).3*/8)*)*+(((-3)*+((6-)+5049<;5IJR]ba\\df`--)/+(((->+U*)3))+5(*./:?@16KWXPjZC-A)/+((6-)+U*+S*-\
3)A)>+U*)-))+U*+[*-)+5:?@1PjZC;5IJ\\df`+1(6)*)3))+5(*./6KWX049<R]ba+1(()/,)23/)*,)2-*)0M5(11)(7(P).).)(7(RK((1}\
K..`F4Q)(7(\\3.)(7(:-/)(7((-0G,0=-*08).)0,0=2,()*}(1(1)(7(6).).)(7(;K(()/08).)/,0=230)(7(A3/).3*/8)*)*+(((-3)*+\
((6-)+5:?@1;5IJPjZC\\df`--)/+(((->+N*)3))+5(*./049<6KWXR]ba-A)/+((6-)+N*+E*-3)A)>+N*)-))+N*+g*-)+5:?@1;5IJPjZC\\\
df`+1(6)*)3))+5(*./049<6KWXR]ba+1(()/,)23/)*,)2-*)0M5(11)(7(P).).)(7(RK((1~_/.fF<Q)(7((-0,0=34)(7(}c9-()0,.{,;\
L239/8)(7(0-.)*)(7((-/,/=2-<+(((-))*)/,F}:,/=2-/)42+(((>m+U*>m+5:?@1;5IJ(*./049<-3+S*--)))3+[*-)+5(*./049<6KWX\
R]ba-3)<)0,/=-:2+(((->)/):2+(((>m+U*>m+5:?@1;5IJ(*./049<-A+S*-V)>)A+[*>m+U*->+5(*./049<R]ba6KWX-A+S*-^)3)A+[*-\
3+5049<;5IJR]ba\\df`+1(6).)^)3+5(*./:?@16KWXPjZC+1(()(7(:-.)-))+5:?@1;5IJPjZC\\df`-))V)>+5:?@1;5IJ\\df`PjZC-3+S*-\
-)))3+[*-)+5049<;5IJR]ba\\df`+1(6).)-))+5(*./:?@16KWXPjZC+1(()(,;2-()9M5(11~_/.fF<Q)(7((-0,0=34)(7(}c9-()0,.{,;\
L239/8)*)(7((-/,/=2-<)(7(0-.+(((-)).+((6-3+5(*./6KWX049<R]ba->)))3+5:?@1PjZC;5IJ\\df`-)+S*-3)(7(:-.+(((--).+((6\
-A+5(*./6KWX049<R]ba-V)-)A+5:?@1PjZC;5IJ\\df`--+S*-A+5(*./049<6KWXR]ba-^)3)A+5:?@1;5IJPjZC\\df`-3+S*+1(()<)0,/=-\
.2)>))+[*-))V)-+[*->+5(*./049<6KWXR]ba--)))>+5;5IJ:?@1\\df`PjZC>m+U*-)+S*+1(()*)/,F}:,/=2-/)42)^)3+[*>m+U*>m+5:\
?@1;5IJ(*./049<+1(().)/2)-))+[*>m+U*>m+5:?@1;5IJ(*./049<+1(()(,;2-()9M5(11}b*.CF4Q)008)(7(}[/)/,4=2-4)0,4=239)\
*)/,0=230)(7((,0=3(/8)0).+(((-))4+(((-3+N*).+((6--)4+((6->+N*+g*-A)-)3+N*)))>+N*+E*-)+5(*./049<6KWXR]ba-3)A))+\
5:?@1;5IJPjZC\\df`-)+E*+1(()()02)3))+g*+1(()0,6230).,)23.)4,)2-4)9M5(111}b*.CF4Q)008)(7(}[/)/,4=2-4)0,4=239)*)/\
,0=230)(7((,0=3(/8)0).+((6-))4+(((-3+N*).+(((--)4+((6->+N*+E*-A)-)3+N*)))>+N*+g*-)+5(*./049<6KWXR]ba-3)A))+5:?\
@1;5IJPjZC\\df`-)+E*+1(()()02)3))+g*+1(()0,6230).,)23.)4,)2-4)9M5(111N4.CF:Q)(7(}[/)/,4=234)*)/,/=23/)(7((3*)0,\
4=-()0,*n-0,4=-9M08)()42)9G3()*,PL39)*,0=3<)*,/=3:/8)/).+(((-))4+(((--+U*).+((6->)4+((6-3+U*+[*-A)>)-+U*)))3+U\
*+S*-)+5(*./6KWX049<R]ba--)A))+5:?@1PjZC;5IJ\\df`-)+S*->).+(()-3)4+(()-A+U*).+((o-V)4+((o-^+U*+[*-l)V)A+U*)3)^+\
U*+S*-3+5(*./6KWX049<R]ba-A)l)3+5:?@1PjZC;5IJ\\df`-3+S*-V+5(*./049<6KWXR]ba-^)>)V+5:?@1;5IJPjZC\\df`->+S*+1(()/)\
:2)-))+[*-))A)3+[*--+5(*./049<6KWXR]ba-3)))-+5;5IJ:?@1\\df`PjZC>m+U*-)+S*+1(()/)<2)^)>+[*+1(()/)92)3))+[*+1(()/\
,623/).,8G3.)4,8G-4)(M5(1)(341)008)/).+(((-))4+(((--+U*).+((6->)4+((6-3+U*+[*-A)>)-+U*)))3+U*+S*-)+5(*./6KWX04\
9<R]ba--)A))+5:?@1PjZC;5IJ\\df`->+S*-)))))+5:?@1;5IJ:?@1;5IJ-3+S*+~R((()/)*,/=2)-)>+[*--)->o+U*))+5;5IJ:?@1;5IJ\
:?@1->+S*+~R((()/)*,0=2)))3+[*+~R((()/)*,PL2)-)>+[*+~R(((11N4.CF:Q)(7(}[/)/,4=234)*)/,/=23/)(7((3*)0,4=-()0,*n\
-0,4=-9M08)()42)9G3()*,PL39)*,0=3<)*,/=3:/8)/).+((6-))4+(((--+U*).+(((->)4+((6-3+U*+S*-A)>)-+U*)))3+U*+[*-)+5(\
*./6KWX049<R]ba--)A))+5:?@1PjZC;5IJ\\df`-)+S*->).+((o-3)4+(()-A+U*).+(()-V)4+((o-^+U*+S*-l)V)A+U*)3)^+U*+[*-3+5\
(*./6KWX049<R]ba-A)l)3+5:?@1PjZC;5IJ\\df`-3+S*-V+5(*./049<6KWXR]ba-^)>)V+5:?@1;5IJPjZC\\df`->+S*+1(()/):2)-))+[*\
-))A)3+[*--+5(*./049<6KWXR]ba-3)))-+5;5IJ:?@1\\df`PjZC>m+U*-)+[*+1(()/)<2)^)>+[*+1(()/)92)3))+S*+1(()/,623/).,8\
G3.)4,8G-4)(M5(1)(341)008)/).+((6-))4+(((--+U*).+(((->)4+((6-3+U*+S*-A)>)-+U*)))3+U*+[*-)+5(*./6KWX049<R]ba--)\
A))+5:?@1PjZC;5IJ\\df`->+S*-)))))+5:?@1;5IJ:?@1;5IJ-3+S*+~R((()/)*,/=2)-)>+[*--)->o+U*))+5;5IJ:?@1;5IJ:?@1->+[*\
+~R((()/)*,0=2)))3+[*+~R((()/)*,PL2)-)>+S*+~R(((11~</.fF:Q)(7(}[0-/)(7((-9,/=,}=n23</8)*)/7((,4=2-.)9,4=-(2-0+\
((63))0+(((33)*)/7(0,4=2-0+((63>)0+(((3A)/7(;3:)*)/7(:,4=2-4).+(((--).+((6-V+5(*./049<6KWXR]ba-^)-)V+5:?@1;5IJ\
PjZC\\df`--+E*+1(()4)3))+5(*./049<6KWXR]ba-V)3))+5:?@1;5IJPjZC\\df`-l+E*+1(6)()02-.+((63)).+(((33)()42-.)V)l+g*+\
1(6).)^)-+g*+1(()*):,4=2-.)A)>+5(*./049<6KWXR]ba--)A)>+5:?@1;5IJPjZC\\df`->+E*+1(().)3))+5(*./049<6KWXR]ba-A)3)\
)+5:?@1;5IJPjZC\\df`-)+E*+1(6)().2-()A))+g*+1(6)()-)>+g*+1(()/,62-/)<M5(11~</.fF:Q)(7(}[0-/)(7((-9,/=,}=n23</8)\
*)/7((,4=2-.)9,4=-(2-0+((63))0+(((33)*)/7(0,4=2-0+((63>)0+(((3A)/7(;3:)*)/7(:,4=2-4).+((6--).+(((-V+5(*./049<6\
KWXR]ba-^)-)V+5:?@1;5IJPjZC\\df`--+E*+1(()4)))3+5(*./049<6KWXR]ba-V)))3+5:?@1;5IJPjZC\\df`-l+E*+1(6)()02-.+((63)\
).+(((33)()42-.)V)l+g*+1(6).)^)-+g*+1(()*):,4=2-.)>)A+5(*./049<6KWXR]ba--)>)A+5:?@1;5IJPjZC\\df`->+E*+1(().)))3\
+5(*./049<6KWXR]ba-A)))3+5:?@1;5IJPjZC\\df`-)+E*+1(6)().2-()A))+g*+1(6)()-)>+g*+1(()/,62-/)<M5(11~`@.fFKQ)(7(}]\
/-0)(7((-<,/=,}=n23?)<,q(L3()<,9=34/8)*)07((,4=2-.)42-/+((633)/+(((3V)*)07(0,4=2-/+((63l)/+(((3Y).+((63-).+(((\
3))07(;3@)*)07(:,4=2-9).)<,4=-:2-1+((6->)1+(((-A+5(*./6KWX049<R]ba-y)>)A+5:?@1PjZC;5IJ\\df`->+S*-A)().2-.+((6-7\
).+(((-^+5(*./6KWX049<R]ba-m)7)^+5:?@1PjZC;5IJ\\df`-7+S*-^+5(*./049<6KWXR]ba-}-)A)^+5:?@1;5IJPjZC\\df`-A+S*+1(6)\
9)-))+5(*./6KWX049<R]ba-^)-))+5:?@1PjZC;5IJ\\df`--+S*-))3)V+5(*./6KWX049<R]ba-}*)3)V+5:?@1PjZC;5IJ\\df`-}W+S*-3+\
5(*./049<6KWXR]ba-}`)))3+5:?@1;5IJPjZC\\df`-o+S*+1(()/):2-.+((633).+(((3V)9):2-.)y)>+[*-))m)7+[*->+5(*./049<6KW\
XR]ba-y)))>+5;5IJ:?@1\\df`PjZC>m+U*-7+[*+1(6).)^)-+[*--)}*)}W+[*-)+5(*./049<6KWXR]ba-^)-))+5;5IJ:?@1\\df`PjZC>m+\
U*-m+[*+1(()/)42-.+((63-).+(((3))4)92-.)}-)A+[*+1(6).)}`)o+[*+1(()()/2-.+((63>).+(((3A)()92-.)y)7+S*+1(6).)^)m\
+S*+1(()*)@,4=2-.)l)Y+5(*./6KWX049<R]ba-y)l)Y+5:?@1PjZC;5IJ\\df`-l+S*-Y)-))+5(*./6KWX049<R]ba-7)-))+5:?@1PjZC;5\
IJ\\df`--+S*-)+5(*./049<6KWXR]ba-^)Y))+5:?@1;5IJPjZC\\df`-Y+S*+1(().)3)V+5(*./6KWX049<R]ba-))3)V+5:?@1PjZC;5IJ\\d\
f`-3+S*-V)>)A+5(*./6KWX049<R]ba-m)>)A+5:?@1PjZC;5IJ\\df`->+S*-A+5(*./049<6KWXR]ba-}-)V)A+5:?@1;5IJPjZC\\df`-V+S*\
+1(6).):2-/)))3+[*-3)m)>+[*-)+5(*./049<6KWXR]ba->)3))+5;5IJ:?@1\\df`PjZC>m+U*-3+[*+1(6)/)y)l+[*-l)7)-+[*--+5(*.\
/049<6KWXR]ba-))l)-+5;5IJ:?@1\\df`PjZC>m+U*-l+[*+1(().)42-/)}-)V+[*+1(6)/)^)Y+[*+1(()().2-.)>)3+S*+1(6).)))l+S*\
+1(()0,62-0)?M5(11~`@.fFKQ)(7(}]/-0)(7((-<,/=,}=n23?)<,q(L3()<,9=34/8)*)07((,4=2-.)42-/+((633)/+(((3V)*)07(0,4\
=2-/+((63l)/+(((3Y).+((63-).+(((3))07(;3@)*)07(:,4=2-9).)<,4=-:2-1+(((->)1+((6-A+5(*./6KWX049<R]ba-y)>)A+5:?@1\
PjZC;5IJ\\df`->+S*-A)().2-.+(((-7).+((6-^+5(*./6KWX049<R]ba-m)7)^+5:?@1PjZC;5IJ\\df`-7+S*-^+5(*./049<6KWXR]ba-}-\
)A)^+5:?@1;5IJPjZC\\df`-A+S*+1(6)9)))-+5(*./6KWX049<R]ba-^)))-+5:?@1PjZC;5IJ\\df`--+S*-))V)3+5(*./6KWX049<R]ba-}\
*)V)3+5:?@1PjZC;5IJ\\df`-}W+S*-3+5(*./049<6KWXR]ba-}`)))3+5:?@1;5IJPjZC\\df`-o+S*+1(()/):2-.+((633).+(((3V)9):2-\
.)y)>+[*-))m)7+[*->+5(*./049<6KWXR]ba-y)))>+5;5IJ:?@1\\df`PjZC>m+U*-7+S*+1(6).)^)-+[*--)}*)}W+[*-)+5(*./049<6KW\
XR]ba-^)-))+5;5IJ:?@1\\df`PjZC>m+U*-m+S*+1(()/)42-.+((63-).+(((3))4)92-.)}-)A+[*+1(6).)}`)o+[*+1(()()/2-.+((63>\
).+(((3A)()92-.)y)7+[*+1(6).)^)m+[*+1(()*)@,4=2-.)Y)l+5(*./6KWX049<R]ba-y)Y)l+5:?@1PjZC;5IJ\\df`-l+S*-Y)))-+5(*\
./6KWX049<R]ba-7)))-+5:?@1PjZC;5IJ\\df`--+S*-)+5(*./049<6KWXR]ba-^)Y))+5:?@1;5IJPjZC\\df`-Y+S*+1(().)V)3+5(*./6K\
WX049<R]ba-))V)3+5:?@1PjZC;5IJ\\df`-3+S*-V)A)>+5(*./6KWX049<R]ba-m)A)>+5:?@1PjZC;5IJ\\df`->+S*-A+5(*./049<6KWXR]\
ba-}-)V)A+5:?@1;5IJPjZC\\df`-V+S*+1(6).):2-/)))3+[*-3)m)>+[*-)+5(*./049<6KWXR]ba->)3))+5;5IJ:?@1\\df`PjZC>m+U*-3\
+S*+1(6)/)y)l+[*-l)7)-+[*--+5(*./049<6KWXR]ba-))l)-+5;5IJ:?@1\\df`PjZC>m+U*-l+S*+1(().)42-/)}-)V+[*+1(6)/)^)Y+[\
*+1(()().2-.)>)3+[*+1(6).)))l+[*+1(()0,62-0)?M5(11~c..dF/Q)(7(6-0)(7(;L-/,.}208)(7(0)/L08)*,_6239,(30)/,*M3</8\
).)0,/=234)9)0,.=-:2+(((3))*):2+(((33.Q)<O08)3))+5:?@1PjZC;5IJ\\df`3-)3))+5(*./6KWX049<R]ba;*1)3))+5:?@1;5IJPjZ\
C\\df`3-)3))+5(*./049<6KWXR]ba13))4)-+1(6)4))+1(()0,02-0)(7(0)/LH5(11J1).)/,/=-4)*)/,.=-/)0)(7(:L,.=)(7(06}a*).\
)/2)4)*,_62)/)(7(:)(7(6L,.=)(7(06}a*1s..dF/Q)(7(6-4)(7(;L-/,.}208)(7(0)/L08).,_6234)/,*M3</8)*)0,/=2-9+((63))9\
+(((33).)0,.=-92.Q)<O08)3))+5049<;5IJR]ba\\df`3-)3))+5(*./:?@16KWXPjZC;*1)3))+5:?@1;5IJPjZC\\df`3-)3))+5(*./049<\
6KWXR]ba1+1(()4)92)-+1(()0,02-0)(7(0)/LH5(11J1).)/,.=-0)*)/,/=-/)4)(7(:L,.=)(7(06}a*).,_62)0)*)02)/)(7(:)(7(6L\
,.=)(7(06}a*1~?9.dF5Q,*34)*)(7((-/,*G,0=-<2-:,*)/,*{-/G,0=-?2-0+((63-)0+(((3>)*)/,*G-0,0=-@2-/+((63^)/+(((3l)(\
7(;3()0,.}308).)<231/8).)4,0=-/2-;):)/G-9+((6-))9+(((-3+5(*./049<6KWXR]ba-A)(+(((-7)*)/2-9+(((-V)9+((6-Y+5(*./\
049<6KWXR]ba-y)A+g*-A+N*)(+((6-m)V)Y+5:?@1;5IJPjZC\\df`-V)))3+5:?@1;5IJPjZC\\df`-)+E*-3+N*+g*-Y+E*-}-)m)A+N*)7)3\
+N*+E*-3))+g*-)+5:?@1;5IJPjZC\\df`+1(6);)}-))+5(*./049<6KWXR]ba+1(()1)/G-/)y)Y+g*-))3)V+g*-3+5(*./049<6KWXR]ba+\
1(6)/)))3+5:?@1;5IJPjZC\\df`+1(()(,)23()4,.2-4)0H5(11).)@2-*)-)>+5(*./049<6KWXR]ba-))l)^+5(*./049<6KWXR]ba-3))+\
g*-))(+(((-A+N*)l)^+5:?@1;5IJPjZC\\df`-^)-)>+5:?@1;5IJPjZC\\df`--+E*->)(+((6-l+N*+g*-7+E*-V)>)A+N*)))l+N*+E*->)-\
+g*--+5:?@1;5IJPjZC\\df`+1(6)*)V)-+5(*./049<6KWXR]ba+1(().)<2)?2-()3)7+g*--)>)^+g*->+5(*./049<6KWXR]ba+1(6)()-)\
>+5:?@1;5IJPjZC\\df`+1((1~?9.dF5Q,*34)*)(7((-/,/G,/=-<2-:,/)/,*{-/G,/=-?2-0+((63-)0+(((3>)*)/,/G-0,/=-@2-/+((63\
^)/+(((3l)(7(;3()0,.}308).)<231/8).)4,/=-/2-;):)/G-9+((6-))9+(((-3+5:?@1(*./PjZC6KWX-A)(+(((-7)*)/2-9+(((-V)9+\
((6-Y+5(*./:?@16KWXPjZC-y)A+[*-A+U*)(+((6-m)V)Y+5049<;5IJR]ba\\df`-V)))3+5;5IJ049<\\df`R]ba-)+S*-3+U*+[*-Y+S*-}-\
)m)A+U*)7)3+U*+S*-3))+[*-)+5:?@1PjZC;5IJ\\df`+1(6);)}-))+5(*./6KWX049<R]ba+1(()1)/G-/)y)Y+[*-))3)V+[*-3+5049<R]\
ba(*./6KWX+1(6)/)))3+5;5IJ\\df`:?@1PjZC+1(()(,)23()4,02-4)0H5(11).)@2-*)-)>+5:?@1(*./PjZC6KWX-))l)^+5(*./:?@16K\
WXPjZC-3))+[*-))(+(((-A+U*)l)^+5049<;5IJR]ba\\df`-^)-)>+5;5IJ049<\\df`R]ba--+S*->)(+((6-l+U*+[*-7+S*-V)>)A+U*)))\
l+U*+S*->)-+[*--+5:?@1PjZC;5IJ\\df`+1(6)*)V)-+5(*./6KWX049<R]ba+1(().)<2)?2-()3)7+[*--)>)^+[*->+5049<R]ba(*./6K\
WX+1(6)()-)>+5;5IJ\\df`:?@1PjZC+1((1}p4.CFJQ)(7(0-.,q(L34).,9=39).,4=3.)/)(7(:,q(L23<)(+?(\\3y/8)*)y)0)92-(+(((-\
3)(+((6--+5(*./:?@16KWXPjZC-A)0+(((-))0+((6-V+5(*./:?@16KWXPjZC-l+S*-^)0)42-(+(((-7)(+((6->+5(*./:?@16KWXPjZC-\
m).)02-(+(((-Y)(+((6-}-+5(*./:?@16KWXPjZC-}*+S*-}W+S*+U*+1(6)*)y)3)-+5049<;5IJR]ba\\df`-3)))V+5049<;5IJR]ba\\df`\
--+S*-))7)>+5049<;5IJR]ba\\df`-V)Y)}-+5049<;5IJR]ba\\df`-7+S*->+S*+U*+1(()*).2-()/+((o-Y)))>+[*-)+U*)/+(()->)^)}\
W+[*-^+U*+S*+1(6)()>))+U*)Y)^+U*+[*+1(()().2-()/+((6-))-)3+[*-3)}*)m+[*--+S*-^+U*)/+(((->)l)A+[*-A)7)V+[*-V+[*\
-l+U*+S*+1(6)()>)^+U*)))l+U*+[*+1(()().2-()/+((r-))3)-+[*-3+U*)/,8G+(((--)A)V+S*-A+U*+S*+1(6)()-)3+U*)))A+U*+[\
*+1(()0,)230)*,)23*)/,q(2-/)<M5(11}p4.CFJQ)(7(0-.,q(L34).,9=39).,4=3.)/)(7(:,q(L23<)(+?(\\3y/8)*)y)0)92-(+(((-3\
)(+((6--+5049<;5IJR]ba\\df`-A)0+(((-))0+((6-V+5049<;5IJR]ba\\df`-l+S*-^)0)42-(+(((-7)(+((6->+5049<;5IJR]ba\\df`-m\
).)02-(+(((-Y)(+((6-}-+5049<;5IJR]ba\\df`-}*+S*-}W+S*+U*+1(6)*)y)3)-+5(*./:?@16KWXPjZC-3)))V+5(*./:?@16KWXPjZC-\
-+S*-))7)>+5(*./:?@16KWXPjZC-V)Y)}-+5(*./:?@16KWXPjZC-7+S*->+S*+U*+1(()*).2-()/+((o-Y)))>+[*-)+U*)/+(()->)^)}W\
+[*-^+U*+S*+1(6)()>))+U*)Y)^+U*+[*+1(()().2-()/+((6-))-)3+[*-3)}*)m+[*--+S*-^+U*)/+(((->)l)A+[*-A)7)V+[*-V+[*-\
l+U*+S*+1(6)()>)^+U*)))l+U*+[*+1(()().2-()/+((r-))3)-+[*-3+U*)/,8G+(((--)A)V+S*-A+U*+S*+1(6)()-)3+U*)))A+U*+[*\
+1(()0,)230)*,)23*)/,q(2-/)<M5(11}p4.CFJQ)(7(0-.,q(L34).,9=39).,4=3.)/)(7(:,q(L23<)(+@()3y/8)*)y)0)92-(+(((-3)\
(+((6--+5:?@1;5IJPjZC\\df`-A)0+(((-))0+((6-V+5:?@1;5IJPjZC\\df`-l+E*-^)0)42-(+(((-7)(+((6->+5:?@1;5IJPjZC\\df`-m)\
.)02-(+(((-Y)(+((6-}-+5:?@1;5IJPjZC\\df`-}*+E*-}W+E*+N*+1(6)*)y)3)-+5(*./049<6KWXR]ba-3)))V+5(*./049<6KWXR]ba--\
+E*-))7)>+5(*./049<6KWXR]ba-V)Y)}-+5(*./049<6KWXR]ba-7+E*->+E*+N*+1(()*).2-()/+((o-Y)))>+g*-)+N*)/+(()->)^)}W+\
g*-^+N*+E*+1(6)()>))+N*)Y)^+N*+g*+1(()().2-()/+((6-))-)3+g*-3)}*)m+g*--+E*-^+N*)/+(((->)l)A+g*-A)7)V+g*-V+g*-l\
+N*+E*+1(6)()>)^+N*)))l+N*+g*+1(()().2-()/+((r-))3)-+g*-3+N*)/,8G+(((--)A)V+E*-A+N*+E*+1(6)()-)3+N*)))A+N*+g*+\
1(()0,)230)*,)23*)/,q(2-/)<M5(11}p4.CFJQ)(7(0-.,q(L34).,9=39).,4=3.)/)(7(:,q(L23<)(+@()3y/8)*)y)0)92-(+(((-3)(\
+((6--+5(*./049<6KWXR]ba-A)0+(((-))0+((6-V+5(*./049<6KWXR]ba-l+E*-^)0)42-(+(((-7)(+((6->+5(*./049<6KWXR]ba-m).\
)02-(+(((-Y)(+((6-}-+5(*./049<6KWXR]ba-}*+E*-}W+E*+N*+1(6)*)y)3)-+5:?@1;5IJPjZC\\df`-3)))V+5:?@1;5IJPjZC\\df`--+\
E*-))7)>+5:?@1;5IJPjZC\\df`-V)Y)}-+5:?@1;5IJPjZC\\df`-7+E*->+E*+N*+1(()*).2-()/+((o-Y)))>+g*-)+N*)/+(()->)^)}W+g\
*-^+N*+E*+1(6)()>))+N*)Y)^+N*+g*+1(()().2-()/+((6-))-)3+g*-3)}*)m+g*--+E*-^+N*)/+(((->)l)A+g*-A)7)V+g*-V+g*-l+\
N*+E*+1(6)()>)^+N*)))l+N*+g*+1(()().2-()/+((r-))3)-+g*-3+N*)/,8G+(((--)A)V+E*-A+N*+E*+1(6)()-)3+N*)))A+N*+g*+1\
(()0,)230)*,)23*)/,q(2-/)<M5(11~r/.CF5Q)(7(0-.,q(L34).,9=39).,4=3<)/)(7(:,q(L23:/8)*,62+(((3-)*)92-(+(((3>)(+(\
(63V)*)*)<2-.+(((-)).+((6-3+S*-A)*)42-0+(((-^)0+((6-l+S*-y+S*+1(6)*)-)*+(((-m+S*-7)>)V+S*-Y+S*+1(()()/+((o-}-)\
7)Y+[*-7+U*)/+(()-Y)y)A+[*-A+U*+S*+1(6)()Y)7+U*)}-)A+U*+[*+1(().)/+((6-A)m)-+[*--)))3+[*-))^)l+[*-3+[*>}-+U*-^\
+S*-l+U*)>)V+[*->)))3+S*>}-+U*-V+S*-))/+(((-3+U*+[*+1(6).)3)l+U*)))A+U*+S*+1(()0)/+((r-))-)^+[*--+U*)/,8G+(((-\
3)>)V+[*->+U*+S*+1(6)0)3)-+U*)))>+U*+[*+1(()*,)23*)/,q(2-/):M5(11~:0.CF5Q)(7(0-.,/L3<).,*=3:).,9=39)/)(7(:,q(L\
23(/8)0)92+(((3-)0):,0=2-4+(((3>)4)92+(((3V)0+(((3))*)0).,0=2-4+(((-3)4)92+(((-^+S*-A)0)<,0=2-4+(((-l)4)92+(((\
-y+S*-m+S*+1(6)*)))-+S*-7)>)V+S*-Y+S*+1(()*):,4=2-4)/+((o-}-)7)Y+[*-7+U*)/+(()-Y)m)A+[*-A+U*+S*+1(6)4)Y)7+U*)}\
-)A+U*+[*+1(()*).,4=2-4)/+((6-A)))-+[*--)3)^+[*-))l)y+[*-3+[*>}-+U*-^+S*-l+U*)>)V+[*->)))3+S*>}-+U*-V+S*-))/+(\
((-3+U*+[*+1(6)4)3)l+U*)))A+U*+S*+1(()*)<,4=2-4)/+((r-))-)^+[*--+U*)/,8G+(((-3)>)V+[*->+U*+S*+1(6)4)3)-+U*)))>\
+U*+[*+1(()*,)23*)0,6230)/,q(2-/)(M5(11g/.CF5Q)(7(0-.,q(L34).,9=39).,4=3<)/)(7(:,q(L23:/8)*)42-(+((63))(+(((3>\
)*)<2-.+((63-).+(((3A.8)/,*k08))3^)-3);*1)/+((8-V))+U*)/+((r-3)>+U*+[*3^)V)>+U*)3))+U*+S*3>)/+(((-V)-+U*)/+((6\
-3)A+U*+[*3))V)A+U*)3)-+U*+S*3A1)*,62+(((3-)*)/+(()-V)*)92-0+(((-3+U*)/+((o-l)0+((6-7+U*+S*-Y)*+(((-y+S*-m)A)>\
+S*-}-+[*+1(6)*)m)}-+S*+1(().)-)V)7+U*)l)3+U*+[*-V+[*-3)A)>+[*>}-+U*->)))^+S*>}-+U*-A+[*-l+[*+1(6).)3)l+S*+1((\
)0)y)Y+[*-3)^))+[*-)+[*+1(6)0)3))+S*+1(()()-)V+S*-))>)A+S*--+S*+1(6)()))-+[*+1(()*,)23*)/,q(2-/):M5(11}Q0.CF5Q\
)(7(0-9,4=3<)9,/L3:)9,9=3.)/)(7(:,q(L23(/8)*):,4=2-4+((63))4+(((3>)*)<2-4+((63-)4+(((3A.8)/,*k08))3^)-3);*1)/+\
((8-V))+U*)/+((r-3)>+U*+[*3^)V)>+U*)3))+U*+S*3>)/+(((-V)-+U*)/+((6-3)A+U*+[*3))V)A+U*)3)-+U*+S*3A1)*+((63-)0)/\
+(()-V)*).2-4+(((-3+U*)/+((o-l)4+((6-7+U*+S*-Y)*+(((-y+S*-m)A)>+S*-}-+S*+1(().)02)m)}-+[*+1(()0)9,0=2-4)-)V)7+\
U*)l)3+U*+[*-V+[*-3)A)>+[*>}-+U*->)))^+S*>}-+U*-A+[*-l+S*+1(().)42)3)l+[*+1(()0)<2-4)y)Y+[*-3)^))+[*-)+S*+1(()\
.)42)3))+[*+1(()0):,0=2-4)-)V+S*-))>)A+S*--+[*+1(().)42)))-+S*+1(()0,6230)*,)23*)/,q(2-/)(M5(11}F..CF4Q)(7(0-4\
,4=3.)/)(7(:,4=239)4,0=3(/8)()02-4+(((3)).)42+(((33)*)0+(((--).)02+(((->+S*+1(()*)))3+S*+1(6)*).2-4)/+((6-A)-)\
>+[*--+U*)))3+[*-))/+(((-3+U*+[*+1(6)4)3)-+U*)))A+U*+S*+1(()0,62-4).2+(((3))0+((633)*)()42-4+(((--).)42+(((->+\
S*+1(o)*)3))+S*+1())*,)2).2-4)/+((o-A)3))+[*-)+U*)-)>+[*-3)/+(()--+U*+[*+1(6)4)-))+U*)3)A+U*+S*+1(()*,8G3*)0,)\
230)/,8G-/)9M5(11}n..CF<Q)(7(0-4,4=3.)/)(7(:,4=239)4,0=3(/8)*+((633)0)*+(((-))/+(((--)*).2-4+(((->+U*)/+((6-A)\
4+((6-V+U*+S*-^+S*+1(().)02)))^+[*+1(()()02-4)3)-)V+U*)A)>+U*+[*-)+[*+1(().)42)3))+S*+1(()*+((o33)0)*+(()-))/+\
(()--)*,)2).2-4+(((->+U*)/+((o-A)4+((6-V+U*+S*-^+S*+1(6)0,62-4).2)))^+[*+1(()()42-4)3)-)V+U*)A)>+U*+[*-)+[*+1(\
().)42)3))+S*+1(()*,8G3*)0,)230)/,8G-/)9M5(11}y/.CF5Q)/)(7(:,q(L23:)(7(0,4=3<)/3(/8)*)<2-0)<2-4)<2-9+(((3))4+(\
((33)0+(((3-)*)4+((6-A)*+((6-V+S*->)9+((6-^)0+((6-l+S*-7+S*+1(6)*)3)*+(((-m+S*-Y)))-+S*-y+S*+1(()0)(+((o-}-)Y)\
y+[*-Y+U*)(+(()-y)>)7+[*->+U*+S*+1(6)0)y)Y+U*)}-)>+U*+[*+1(()4)(+((6->)m)3+[*-3)l)^+[*-^+S*-l+U*)(+(((-7)V)A+[\
*-A)-))+[*-)+[*--+U*+S*+1(6)4)7)l+U*)>)-+U*+[*+1(()9)(+((r--)3)^+[*-3+U*)(,8G+(((-V)A))+S*-)+U*+S*+1(6)9)V)3+U\
*)-))+U*+[*+1(()*,)23*)(,q(2-():M5()/3()9,)2-*).H5(11}y/.CF5Q)/)(7(:,q(L23:)(7(0,4=3<)/3(/8)*)<2-0)<2-4)<2-9+(\
((3))4+(((33)0+(((3-)*)4+((6-A)*+((6-V+E*->)9+((6-^)0+((6-l+E*-7+E*+1(6)*)3)*+(((-m+E*-Y)))-+E*-y+E*+1(()0)(+(\
(o-}-)Y)y+g*-Y+N*)(+(()-y)>)7+g*->+N*+E*+1(6)0)y)Y+N*)}-)>+N*+g*+1(()4)(+((6->)m)3+g*-3)l)^+g*-^+E*-l+N*)(+(((\
-7)V)A+g*-A)-))+g*-)+g*--+N*+E*+1(6)4)7)l+N*)>)-+N*+g*+1(()9)(+((r--)3)^+g*-3+N*)(,8G+(((-V)A))+E*-)+N*+E*+1(6\
)9)V)3+N*)-))+N*+g*+1(()*,)23*)(,q(2-():M5()/3()9,)2-*).H5(11}g/.CF5Q)/)(7(:,9=23:)(7(0,4=3<)/3(/8)*)<2-0)<2-4\
)<2-9+(((33)4+(((3-)0+(((3A)*)4+((6->)*+((6-y+S*-))9+((6-V)0+((6-^+S*-l+S*+1(6)*)-)*+(((-m+S*-7)3)A+S*-Y+S*+1(\
()9)7)Y+[*-7)(+((o-Y+U*)(+(()-}-)l))+[*-)+U*+S*+1(6)9)7)}-+U*)Y))+U*+[*+1(()0)(+((6-))m)-+[*-l)^)V+[*-V+[*-^+U\
*)(+(((--)3)A+[*-3)y)>+[*-A+[*->+U*+S*+1(6)0)-)^+U*)))>+U*+[*+1(()4)))l)V+S*->+U*)-)A)3+S*-3+U*+S*+1(6)4)-)>+U\
*)))3+U*+[*+1(()*,)23*)(,8G-():M5()/3()9,)2-*).H5(11}~/.CFJQ)/)(7(:,9=23:)(7(0,4=3<)/3(/8)*)<2-0)<2-4)<2-9+((6\
3))9+(((33.8)(,*k08))3>;*1)(+(()--))+U*)(+((o-A)3+U*+[*3>)-)3+U*)A))+U*+S*331)*)*+((6-A)>+[*-^)(+(((-))4+((6-l\
+U*)(+((6--)4+(((-7+U*+[*-Y)))0+((6-V+U*)-)0+(((-y+U*+[*-m+[*-}-+S*+1(6)*)3)*+(((-}*+S*-}W)))y+U*)-)V+U*+S*-V)\
))7+U*)-)l+U*+S*-)+S*--+S*+1(()0)>)A+S*->)))V+[*-)+S*+1(6)0)}*)3+[*-3)m)Y+S*-A+[*+1(()4)^)}-+[*+1(6)4)}W)-+[*+\
1(()9)>))+[*+1(6)9)3)A+S*+1(()*,)23*)(,8G-():M5()/3()9,)2-*).H5(11N/.dF;Q)(7(:-<,9=3:)(7(;-/)<,/L-?,/=23@)/3(/\
8)*):2-0+((63))0+(((3-)*)?,4=-12-4+((633)4+(((3^)*)<,4=2-9+((63>)9+(((3l.8)()/k08)337))33)>3);*1)^)(+?(R-A+U*)\
(+?(6-V)3+U*+S*37)^)V+U*)3)A+U*+[*3^)-)(+?(;-A+U*)(+?(:-V))+U*+S*33)-)V+U*)))A+U*+[*3-)l)(+?(0-A+U*)(+?((-V)>+\
U*+S*3))l)V+U*)>)A+U*+[*3l1)*)3)*+((6->+S*-A)7))+S*-V+S*+1(6)*)-)*+(((-Y+S*-y)^)l+S*-m+S*+1(()9)>)3+[*-3)l)^+[\
*->+[*+1(6)9)Y)-+[*--)))7+[*-)+S*+1(()0)A)V+[*+1(6)0)y)m+[*+1(()4)3)>+S*+1(6)4)-))+[*+1(()*,)23*)(,P2-()@M5()/\
3()*)12-*).M5(11N/.dF;Q)(7(:-<,9=3:)(7(;-/)<,/L-?,0=23@)/3(/8)*):2-0+((63))0+(((3-)*)?,4=-12-4+((633)4+(((3^)*\
)<,4=2-9+((63>)9+(((3l.8)()/k08)337))33)>3);*1)^)(+@(7-A+N*)(+@()-V)3+N*+E*37)^)V+N*)3)A+N*+g*3^)-)(+@(P-A+N*)\
(+@(6-V))+N*+E*33)-)V+N*)))A+N*+g*3-)l)(+@(:-A+N*)(+@((-V)>+N*+E*3))l)V+N*)>)A+N*+g*3l1)*)3)*+((6->+E*-A)7))+E\
*-V+E*+1(6)*)-)*+(((-Y+E*-y)^)l+E*-m+E*+1(()9)>)3+g*-3)l)^+g*->+g*+1(6)9)Y)-+g*--)))7+g*-)+E*+1(()0)A)V+g*+1(6\
)0)y)m+g*+1(()4)3)>+E*+1(6)4)-))+g*+1(()*,)23*)(,o2-()@M5()/3()*)12-*).M5(11~T..CF@Q)/+((633)/+(((3-/8)*)*+((o\
-))*+((6->+S*+1(6)*)*+(()-A)*+(((-V+S*+1(()*)*+((}5-^)*+((8-l+S*+1(8)*)*+((}=-7)*+((r-Y+S*+1(r)*)3)V)A+[*-A+U*\
)-)>))+[*-)+U*+S*+1(o)*)-)A+U*)3))+U*+[*+1())*)-)l)^+[*-)+U*)3)Y)7+[*->+U*+[*+1(}5)*)3))+U*)-)>+U*+S*+1(}=)*,B\
*2-*).M5(11~T..CF@Q)/+((633)/+(((3-/8)*)*+((o-))*+((6->+E*+1(6)*)*+(()-A)*+(((-V+E*+1(()*)*+((}5-^)*+((8-l+E*+\
1(8)*)*+((}=-7)*+((r-Y+E*+1(r)*)3)V)A+g*-A+N*)-)>))+g*-)+N*+E*+1(o)*)-)A+N*)3))+N*+g*+1())*)-)l)^+g*-)+N*)3)Y)\
7+g*->+N*+g*+1(}5)*)3))+N*)-)>+N*+E*+1(}=)*,B*2-*).M5(11~f*.\\F?Q)*,*{3:/8.F).08).)9,.=27((34).)*)9G,.=27((;*1)\
*)9G,*=130)/)4,0=2-4)()9,/=2-<+?(0-3)4+(((--)/)0,0=2-0+(((->+[*-A+U*)<+?((-V)4+((6-^)0+((6-l+S*-)+U*+S*-7)l+[*\
+1(6)4)>)V)A+U*)3))+U*+[*-)+S*+1(()0)7)^+[*+1(6)0)-))+[*+1(()9,*2-<,*=34)9):k)<39O5(11~f*.\\F?Q)*,*{3:/8.F).08)\
.)9,.=27((34).)*)9G,.=27((;*1)*)9G,*=130)/)4,0=2-4)()9,0=2-<+@(:-3)4+(((--)/)0,0=2-0+(((->+g*-A+N*)<+@((-V)4+(\
(6-^)0+((6-l+E*-)+N*+E*-7)l+g*+1(6)4)>)V)A+N*)3))+N*+g*-)+E*+1(()0)7)^+g*+1(6)0)-))+g*+1(()9,*2-<,*=34)9):k)<3\
9O5(11}q:.fFIQ)(7((-0,/{-.,q(L3<).,4=3:).,<=3/)(7(}f/-9).,.=23?)(7(}[/3@)0,~Wn,/=31/8)@)97((,4=2-()*+((()*)/2-\
;+(((+S*-))*+((6)*,62)/2-5+(((+S*-3+5049<;5IJR]ba\\df`-^)*)12-.+((().)/2-I+(((+S*--).+((6).,62)/2-J+(((+S*->+50\
49<;5IJR]ba\\df`-l+[*-y)*):2-0+((()/)02-6+(((+S*-A)0+((6)0,62)/2-K+(((+S*-V+5(*./:?@16KWXPjZC-m)*)<2-4+((()/)42\
-W+(((+S*-7)4+((6)4,62)/2-X+(((+S*-Y+5(*./:?@16KWXPjZC-}-+[*-}*+S*+1(v*)()))3+5(*./:?@16KWXPjZC-))-)>+5(*./:?@\
16KWXPjZC-3+[*--)A)V+5049<;5IJR]ba\\df`->)7)Y+5049<;5IJR]ba\\df`-A+[*-V+[*+1(_*)()l)^+S*-^)A)>+S*->+[*+1(i*)()3)\
)+S*-))}-)m+S*-3+[*+1(B*)()y)}*+[*+1(r)()-)V+S*+1(8)()^)>+S*+1(6)()))3+S*+1(()().+((()I+(((+[*-)).+((6)J+(((+[\
*-3+5(*./:?@16KWXPjZC-^)*+((();+(((+[*--)*+((6)5+(((+[*->+5049<;5IJR]ba\\df`-l+S*-y)0+((()6+(((+[*-A)0+((6)K+((\
(+[*-V+5(*./:?@16KWXPjZC-m)4+((()W+(((+[*-7)4+((6)X+(((+[*-Y+5049<;5IJR]ba\\df`-}-+[*-}*)7)Y+5(*./:?@16KWXPjZC-\
7)A)V+5049<;5IJR]ba\\df`-A+S*-V+S*>}-+U*-Y+S*+1(E*)()-)>+5(*./:?@16KWXPjZC--)))3+5049<;5IJR]ba\\df`-)+[*-3)V)}*+\
[*>}-+U*->+[*+1(q*)()l)^+[*-^)A)7+[*-l)}-)m+S*-A+[*>}-+U*-V+[*+1(}4*)()))-+S*-))A)l+S*>}-+U*--+[*+1(u*)()y)Y+[\
*+1(}=)()3)>+S*+1(}5)()^)V+S*+1(o)()))-+S*+1())*,)23*)9,02-9)?M5(11}q:.fFIQ)(7((-0,/{-.,q(L3<).,4=3:).,<=3/)(7\
(}f/-9).,.=23?)(7(}[/3@)0,~Wn,/=31/8)@)97((,4=2-()*+((()*)/2-;+(((+S*-))*+((6)*,62)/2-5+(((+S*-3+5(*./:?@16KWX\
PjZC-^)*)12-.+((().)/2-I+(((+S*--).+((6).,62)/2-J+(((+S*->+5(*./:?@16KWXPjZC-l+[*-y)*):2-0+((()/)02-6+(((+S*-A\
)0+((6)0,62)/2-K+(((+S*-V+5049<;5IJR]ba\\df`-m)*)<2-4+((()/)42-W+(((+S*-7)4+((6)4,62)/2-X+(((+S*-Y+5049<;5IJR]b\
a\\df`-}-+[*-}*+S*+1(v*)()))3+5049<;5IJR]ba\\df`-))-)>+5049<;5IJR]ba\\df`-3+[*--)A)V+5(*./:?@16KWXPjZC->)7)Y+5(*.\
/:?@16KWXPjZC-A+[*-V+[*+1(_*)()l)^+S*-^)A)>+S*->+[*+1(i*)()3))+S*-))}-)m+S*-3+[*+1(B*)()y)}*+[*+1(r)()-)V+S*+1\
(8)()^)>+S*+1(6)()))3+S*+1(()().+((()I+(((+[*-)).+((6)J+(((+[*-3+5049<;5IJR]ba\\df`-^)*+((();+(((+[*--)*+((6)5+\
(((+[*->+5(*./:?@16KWXPjZC-l+S*-y)0+((()6+(((+[*-A)0+((6)K+(((+[*-V+5049<;5IJR]ba\\df`-m)4+((()W+(((+[*-7)4+((6\
)X+(((+[*-Y+5(*./:?@16KWXPjZC-}-+[*-}*)7)Y+5049<;5IJR]ba\\df`-7)A)V+5(*./:?@16KWXPjZC-A+S*-V+S*>}-+U*-Y+S*+1(E*\
)()-)>+5049<;5IJR]ba\\df`--)))3+5(*./:?@16KWXPjZC-)+[*-3)V)}*+[*>}-+U*->+[*+1(q*)()l)^+[*-^)A)7+[*-l)}-)m+S*-A+\
[*>}-+U*-V+[*+1(}4*)()))-+S*-))A)l+S*>}-+U*--+[*+1(u*)()y)Y+[*+1(}=)()3)>+S*+1(}5)()^)V+S*+1(o)()))-+S*+1())*,\
)23*)9,02-9)?M5(11}q:.fFIQ)(7((-/,/{-.,q(L3<).,9=3:).,4=3?)(7(}f/-9).,.=23@)(7(}[/31)/,~Wn,0=3./8)1)97((,4=2-(\
)*+((()*).2-;+(((+E*-))*+((6)*,62).2-5+(((+E*-3+5(*./049<6KWXR]ba-^)*):2-/+((().)/2-I+(((+E*--)/+((6)/,62).2-J\
+(((+E*->+5(*./049<6KWXR]ba-l+g*-y)*)?2-0+((().)02-6+(((+E*-A)0+((6)0,62).2-K+(((+E*-V+5:?@1;5IJPjZC\\df`-m)*)<\
2-4+((().)42-W+(((+E*-7)4+((6)4,62).2-X+(((+E*-Y+5:?@1;5IJPjZC\\df`-}-+g*-}*+E*+1(v*)()))3+5:?@1;5IJPjZC\\df`-))\
-)>+5:?@1;5IJPjZC\\df`-3+g*--)A)V+5(*./049<6KWXR]ba->)7)Y+5(*./049<6KWXR]ba-A+g*-V+g*+1(_*)()l)^+E*-^)A)>+E*->+\
g*+1(i*)()3))+E*-))}-)m+E*-3+g*+1(B*)()y)}*+g*+1(r)()-)V+E*+1(8)()^)>+E*+1(6)()))3+E*+1(()()/+((()I+(((+g*-))/\
+((6)J+(((+g*-3+5:?@1;5IJPjZC\\df`-^)*+((();+(((+g*--)*+((6)5+(((+g*->+5(*./049<6KWXR]ba-l+E*-y)0+((()6+(((+g*-\
A)0+((6)K+(((+g*-V+5:?@1;5IJPjZC\\df`-m)4+((()W+(((+g*-7)4+((6)X+(((+g*-Y+5(*./049<6KWXR]ba-}-+g*-}*)7)Y+5:?@1;\
5IJPjZC\\df`-7)A)V+5(*./049<6KWXR]ba-A+E*-V+E*>d+N*-Y+E*+1(E*)()-)>+5:?@1;5IJPjZC\\df`--)))3+5(*./049<6KWXR]ba-)\
+g*-3)V)}*+g*>d+N*->+g*+1(q*)()l)^+g*-^)A)7+g*-l)}-)m+E*-A+g*>d+N*-V+g*+1(}4*)()))-+E*-))A)l+E*>d+N*--+g*+1(u*\
)()y)Y+g*+1(}=)()3)>+E*+1(}5)()^)V+E*+1(o)()))-+E*+1())*,)23*)9,02-9)@M5(11}q:.fFIQ)(7((-/,/{-.,q(L3<).,9=3:).\
,4=3?)(7(}f/-9).,.=23@)(7(}[/31)/,~Wn,0=3./8)1)97((,4=2-()*+((()*).2-;+(((+E*-))*+((6)*,62).2-5+(((+E*-3+5:?@1\
;5IJPjZC\\df`-^)*):2-/+((().)/2-I+(((+E*--)/+((6)/,62).2-J+(((+E*->+5:?@1;5IJPjZC\\df`-l+g*-y)*)?2-0+((().)02-6+\
(((+E*-A)0+((6)0,62).2-K+(((+E*-V+5(*./049<6KWXR]ba-m)*)<2-4+((().)42-W+(((+E*-7)4+((6)4,62).2-X+(((+E*-Y+5(*.\
/049<6KWXR]ba-}-+g*-}*+E*+1(v*)()))3+5(*./049<6KWXR]ba-))-)>+5(*./049<6KWXR]ba-3+g*--)A)V+5:?@1;5IJPjZC\\df`->)\
7)Y+5:?@1;5IJPjZC\\df`-A+g*-V+g*+1(_*)()l)^+E*-^)A)>+E*->+g*+1(i*)()3))+E*-))}-)m+E*-3+g*+1(B*)()y)}*+g*+1(r)()\
-)V+E*+1(8)()^)>+E*+1(6)()))3+E*+1(()()/+((()I+(((+g*-))/+((6)J+(((+g*-3+5(*./049<6KWXR]ba-^)*+((();+(((+g*--)\
*+((6)5+(((+g*->+5:?@1;5IJPjZC\\df`-l+E*-y)0+((()6+(((+g*-A)0+((6)K+(((+g*-V+5(*./049<6KWXR]ba-m)4+((()W+(((+g*\
-7)4+((6)X+(((+g*-Y+5:?@1;5IJPjZC\\df`-}-+g*-}*)7)Y+5(*./049<6KWXR]ba-7)A)V+5:?@1;5IJPjZC\\df`-A+E*-V+E*>d+N*-Y+\
E*+1(E*)()-)>+5(*./049<6KWXR]ba--)))3+5:?@1;5IJPjZC\\df`-)+g*-3)V)}*+g*>d+N*->+g*+1(q*)()l)^+g*-^)A)7+g*-l)}-)m\
+E*-A+g*>d+N*-V+g*+1(}4*)()))-+E*-))A)l+E*>d+N*--+g*+1(u*)()y)Y+g*+1(}=)()3)>+E*+1(}5)()^)V+E*+1(o)()))-+E*+1(\
))*,)23*)9,02-9)@M5(11~y:.CFRQ>(,_.G-4A()(7(039)(7((3<,(3(/8)4)(,4=2-:)(,~:~x~H~eQL)92+K+1(6):)(,~`}J~xg~DL)<2\
+K+1(()(,*2-(,@M5(1)008)*+?(;3}-)*+?(:3^)*+?(03l)*+?((37,(3*/8)}-)^)l).)*,/=2-(+(()--)(+((o->+5049<;5IJR]ba\\df\
`+p*)7)-)>+5(*./:?@16KWXPjZC+p*--)7+}^+~7*-A)l+}^+~7*->)^+}^+~7*3}*)}-)^)l)(+(((-3)(+((6-)+5049<;5IJR]ba\\df`+p\
*)7)3))+5(*./:?@16KWXPjZC+p*-3)7+}^+~7*-}W)l+}^+~7*-))^+}^+~7*3}`,(3(/8)>>}~*+~P*3Y)>>}~*+~i*3y))>}~*+~P*3V))>\
}~*+~i*3m)}*)->}[*+~i*-o)->}[*+~P*-}V+5049<;5IJR]ba\\df`+|)4)(,4=2-9+((6-)+|3>)A)y)Y+5049<;5IJR]ba\\df`+|)9+(((-\
A+|3-)}`)3>}[*+~i*-~a)3>}[*+~P*-}w+5049<;5IJR]ba\\df`+|))+|3))}W)m)V+5049<;5IJR]ba\\df`+|)A+|33)o)}V+5(*./:?@16K\
WXPjZC3}*)y)Y+5(*./:?@16KWXPjZC3A)~a)}w+5(*./:?@16KWXPjZC3}`)m)V+5(*./:?@16KWXPjZC3}W)(,*2-(,@M5(1)/)*,0=2-()3\
)V+5:?@16KWX;5IJPjZC-V)))}w+5:?@16KWX;5IJPjZC-A+5:?@1;5IJPjZC\\df`+1(o)()V)A+5(*./049<6KWXR]ba+1())()3)m+5(*./6\
KWX049<PjZC-3)))~a+5(*./6KWX049<PjZC-)+5:?@1;5IJPjZC\\df`+1(6)()3))+5(*./049<6KWXR]ba+1(()()-)Y+5:?@16KWX;5IJPj\
ZC-3)>)}V+5:?@16KWX;5IJPjZC-)+5:?@1;5IJPjZC\\df`+1(}=)()3))+5(*./049<6KWXR]ba+1(}5)()-)y+5(*./6KWX049<PjZC--)>)\
o+5(*./6KWX049<PjZC->+5:?@1;5IJPjZC\\df`+1(r)(,8G)-)>+5(*./049<6KWXR]ba+1(()*,:2-*)0H5(11)4,_.2A(1}6..dF.Q>(,6G\
-0A(.8.Q.8)(,;k-/5().O5(,(3/)(,1k39/8)*)/,/=2-4+((6+}B3))0)4+(((+}B))+5(*./049<6KWXR]ba-)+1(()9O08)()0,06~G.)0\
+(((3)1)4))+w+1(()4))))+5:?@1;5IJ(*./(*./+w+1(6)/,02-/).H5(1>~c.;*1).O5*>:>~c.)/C13),(3(/8)*)(,/=2-/)/+(((-3)3\
+}c*))+H+}3+1(()(,.2-().H5(11)0,62A(1}U..\\F*Q>(,B)G-4A()/08/8,B.)/)<G-0)0,B.}3C3:)*)<,.=-923?)()923;,(30/8)0,/\
=-@)4,B62-12-5);)0,.=-I2+(((-)+w+1(()5))))+5:?@1;5IJ(*./(*./+w+1(6)4)@2-@)?)I2+(((-)+w+1(()@))))+5:?@1;5IJ(*./\
(*./+w+1(6)0,02-0):H5(1)1)4)1):6~\\).)9239,(30/8)4,B62)0,/=2-?+((6+}B3))9)0,.=2)?+(((+}B))+5(*./049<6KWXR]ba-))\
)>}e+}H+}3+1(()0,02-0):H5(1)<,B.2-<)/H5(11)4,B)2A(1p*.\\F*Q>(,B)G-9A()*08/8,B0)*)4G-0)0,B0}3C3<)()4,.=23:,(30/8\
)9)0,/=2-?):)0,.=2+(((-)+w+1(()?))))+5:?@1;5IJ(*./(*./+w+1(6)0,02-0)<H5(1)9)<).)/)4).}*(B:L26~:*)4,B02-4)*H5(1\
1)9,B)2A(1}y0.dF0Q>(,B6G-4A().08/8,B.).)9G-/)/,B.}3C3<)()9,.=-:23?,(3//8)?)/,.=-02+(((>})+~8*>O+~Y*-3+w>k+N*>Z\
+E*+}B3))0)42)))3))+5:?@1;5IJ(*./(*./+w>k+N*>Z+E*+}B+5(*./049<6KWXR]ba+~9>M+~Y*-)>~0+S*,a+};*+1(()0)4,B:2-02))\
+w>H+N*)3))>~B+U*+S*-3+w+E*+}B))))+5:?@1;5IJ(*./(*./+w>H+N*)3))+5:?@1;5IJ(*./(*./+w+E*+}B+5(*./049<6KWXR]ba+1(\
()/,02-/)<H5(1,E6,9)0)*):2-:)<6~K*,(3//8):)/,.=-02-?+(((-3+w)4,B:2)02+(((-)))+U*--+w+N*))+w+E*+}B3>)?)0)42+(((\
)>)3))+5:?@1;5IJ(*./(*./+w)-))+5:?@1;5IJ(*./(*./+w+N*))))+5:?@1;5IJ(*./(*./+w+E*+}B+5(*./049<6KWXR]ba>t+S*+U*-\
)))>}e+}H+}3+1(()/,02-/)<H5(1)9,B.2-9).H5(11)4,B62A(1~V*.\\F.Q>(,B6G-4A()/08/8)()9,/=-<2)4,B.)/)9G-0)0,B.}3C-:6\
~6*)*)<23?,(30/8)4)0,/=-@2-1)1+(((-)+;((((((((((((((((+~0)?)@2+(((-3+;((((((((((((((((+~0+}/)))3+N*+}/+1(()0,.\
2-0):H5(1)4).)<2):6}E*)9,B.2-9)/H5(11)4,B62A(1~(/.CF9Q)008/8)()9,.=-42+(((-3+w)*)42+(((-A+w+N*--).)42+(((-V+w-\
>+E*-))))>)))-+g*->+g*)-)))>+g*+g*+E*-)+|,c+}a*))+;((((((((((((((((+~B))+;((((((((((((((((+H+r>}u+}/-)+}/+~,*)\
)+r+}B3))/)42)))3+;((((((((((((((((+5:?@1;5IJ(*./(*./+w)A+;((((((((((((((((+5:?@1;5IJ(*./(*./+w+N*--)V+;((((((\
((((((((((+5:?@1;5IJ(*./(*./+w-3+E*-))))3)))-+g*-3+g*)-)))3+g*+g*+E*-)+|,c+}a*))+;((((((((((((((((+~B))+;(((((\
(((((((((((+H+r>}u+}/-)+}/+~,*))+r+}B+5(*./049<6KWXR]ba+1(()9,02-9)0H5(111e/.CF?Q)008/8)/)9,/=-42).)42+(((->)(\
)42+(((-))*)42+(((-3+N*-l+}c*)>+}c*+E*>~w+H>~\\+}/-7>`+}U*-A+N*--)))3)A+N*-3+N*-A+E*-V)A)V)-+g*-^+g*)-)V)^+g*+g\
*+E*--))))>~R+}U*>~L+}/-)+g*-V)3)3>~L+}/-3+g*-^+N*)V)3+N*)))3+N*)A+g*)^))+N*+E*+E*+E*-3+E*-))))3)))-+g*-3+g*)-\
)))3+g*+g*+E*-)+|,c+}a*))+;((((((((((((((((+~B))+;((((((((((((((((+H+r>}u+}/-)+}/+~,*))+r+E*)7>`+|+N*-))l)>+E*\
>~C+;(((((((((((((((())>}B+}/-)>}u+~,*->+d(Teeeeeee<}XCTFT()>+d*Teeeeeee<}XC+f*>~C+;(((((((((((((((())>:+~,*-)\
+d(TBBBBBBBEe(}XCTFT())+d*TBBBBBBBEe(}XC+f*+r+}<+1(()9,.2-9)0H5(111~G0.fF@Q>(,B)G-/A()*08/8).,.=-0)/,BP22)()02\
+(((>}+*+p*>}z+}/>}-+p*>W+S*+1(().,02-.)*H5(11,(3./8).,;L,vP2,/)/,BP2)/).,@=2)*6~K*).,*2-.,/M5(1)*08)/,B6234)/\
,B:239,(30/8)/)0,.=-.2+(((-3+w)/,BP2).2+(((--)-)-+U*-V+U*->+w-)+N*).)92+(((-^+w+E*+}B3A)))))A+w+N*).)42+(((-A+\
w+E*+}B+w+N*)().2-.+(((-)>=+p*,a+}k*+~Z*-l>}d*+U*-7+w+E*+}B3Y)3))+5:?@1;5IJ(*./(*./+w)>))+5:?@1;5IJ(*./(*./+w-\
3+N*)^))+5:?@1;5IJ(*./(*./+w+E*+}B3>).>~X*))>}r))+;((((((((((((((((+})+}<))+q*>}e+}H+}<)l>B*+U*)-)V>~?*+U*+S*)\
Y)3)3)>+w+N*)A))+5:?@1;5IJ(*./(*./+w+E*+}B+w+N*)7))+5:?@1;5IJ(*./(*./+w+E*+}B+5(*./049<6KWXR]ba+S*+S*))>}e+p*>\
}:+}1+}<+1(()0,02-0)*H5(11)/,B)2A(1~m//CF0Q/}S).y((3V)*y((3A.8.8)/O5()V)A~)-^}H((B3}BO5()A}H((((~L08)A~2)^}H((\
B~a}M}BO5*1)0O5*)A}y+R3))^}y+R33/8)3)()4,.=2-*+(((->+w+N*))+E*+}B3-)*)-)3)>)-+5:?@1;5IJ(*./(*./+w+N*))+E*+}B+5\
(*./049<6KWXR]ba+1(()4,02-4)0H5(1;*1)A+X-)+q*>}e+}H+}2>}s+r))+}/3-)V+X3>/8)-3))>33)/O08)*)4,.=-92+(((-)+q*>}e+\
}H+}2>}s+r))+}/3)).)92+(((331)*)4,.=-92))+1(().)92)3+q*>}e+}H+}2>}s+r)3+}/))+[*-)+q*>}e+}H+}2>}s+r))+}/+1(()4,\
02-4)0H5(1)().)*)()06~R,(34/8)()4,.=-.2-/)/+(((-)+q*>}e+}H+}2>}s+r))+}/)*).2+(((+~8*+1(()4,02-4)0H5(111}a0/CF:\
Q0x).m((3y)*m((37.8.8)/O5()y)7~*-Y})((((((}4)}rO5()Y})((((((ow}sO5(,*39)7})((((((((~j08)7}v-m)Y}CO5*)m)Y})((((\
((v}Z}R}rO5*)Y}~Teeeeeee<}|r391)0O5*)Y+R-3)3>~*.+}/-V+g*3^)7+R3-/8)()4,/=2-*+(((3))*)90Q)-)3))+N*+E*4)-)3))+N*\
->+E*-A)-)A)>+g*-l+g*)>)A)l+g*+g*+E*)^))))>~R+}U*>~L+}/-)+g*-A+N*)A)V+N*)^))+N*)V))+N*)>+g*+E*+E*+E*+E*+E*1+1(\
()4,.2-4)0H5(1;*1)7+R-)+}c*>:+H+}2>?+r))+}/3-)y+R3>/8)-3))>33)/O08)*)4,/=-92+(((-)+}c*>:+H+}2>?+r))+}/3)).)92+\
(((331)*)4,/=-92))+1(().)92)3+}c*>:+H+}2>?+r)3+}/))+g*-)+}c*>:+H+}2>?+r))+}/+1(()4,.2-4)0H5(1)().)*)()06~L,(34\
/8)()4,/=-.2-/)/+(((-)+}c*>:+H+}2>?+r))+}/)*).2+(((+~f*+1(()4,.2-4)0H5(111~i*.\\F*Q>(,_}VG-0A()()*,_(,)).C)0,_6\
2)0).C6i.)*7((3(.8).O5()(O5(,(3./8)0).,.=2)0,_62).,/=2-*+((()*+((6+5049<;5IJR]ba\\df`+1(().,02-.)(H5(11,(3./8)/\
).,.=-*2-4)4+(((-)+}t*)))*)02+(((+;((((((((((((((((+}1+}<+1(().,02-.)(H5(1)0,_}V2A(1~t*.\\F*Q>(,_}VG-0A()()*,_(\
,)).C)0,_62)0).C6i.)*7((3(.8).O5()(O5(,(3./8)0).,.=2)0,_62).,/=2-*+((()*+((6+5049<;5IJR]ba\\df`+1(().,02-.)(H5(\
11,(3./8)/).,/=2-*)*+(((-)+~.*)))0).,.=2+(((,`+s*))+5(*./(*./049<049<,`+};*,`+}k*+}<+1(().,.2-.)(H5(1)0,_}V2A(\
1}Y/.fF.Q>(,_6G-/A()(7(:34)(7(0)(7((-.7(0-:}*(B:-?,:k-@).7(6,(M},3.>(,B3G-<A()(,:2-9,_(,)).C)<)/).C6i..8).O5()\
97((O5(,(3(/8)/)(,.=2)<)(,/=2-.+((().+((6+5049<;5IJR]ba\\df`+1(()(,02-()97((H5(11)<,B32A(.8)@08)4O5*>`>}u):,:t-\
(C3)>@>~C)(C33/8)*)0,/=2)3)))/)0,.=2+(((,`+s*))+5(*./(*./049<049<,`+};*,`+}k*+}<+1(()0,.2-0)4H5(1;*1)408>W>~C)\
:,:t-(C3)>t>}C)(C33/8)/)0,.=2-()))3)(+(((+;((((((((((((((((+}1+}<+1(()0,02-0)4H5(11)/)4)?)*6F1)/,_62A(,(1~{*.f\
F.Q>(,B:G-0A()*08/8)0).,.=-/2)()/2+(((>t+S*+1(().,02-.)*H5(11)0)*6~C>(,B)G-.A(,iX,<)().,B62)*6~K*,}4X,<)().)*6\
~K*/8)()4,.=-/2)()/2+(((-)))))))+U*-3+U*).,B62)/2+((().)/2+(((+}F*+U*)3>~?*+U*+S*+S*)/)02+((())+q*>}6*+}H+}<+1\
(()4,02-4)*H5(1).,B)2A()0,B:2A(1~X./dF.Q*x)*,.}308).)*,0=239,.30/8)9)/,0=-/G-4,6G)()/2-/+(((-)+;((((((((((((((\
(()))/+((6-3+5PjZC\\df`:?@1;5IJ+g*-)+5(*./049<PjZC\\df`+1(()4,)G)3))+5(*./049<6KWXR]ba+1(()0-/,.2-0)*}25(11)*)/t\
08).)*,0=234/8)()/,0=2-0m(:3-)4)/,F}:,0=2-.)0m((}1(().})(((((((()-~*}1(:)/,*2-/)*M5(111~:./dF.Q*}S)*,0}308).)*\
,/=239,030/8)9)/,/=-/G-4,6G)()/2-/+(((-)+;(((((((((((((((()))/+((6-3+5\\df`R]ba;5IJ049<+[*-)+5:?@1PjZC(*./\\df`+\
1(()4,)G)3))+5:?@16KWX(*./R]ba+1(()0-/,02-0)*}25(11)*)/t08).)*,/=234/8)()/,/=2-0y(03-)4)/,F}:,/=2-.)0y((}.(().\
}H(((()-~)}.(0)/,*2-/)*M5(111e*/dF.Q0x.8).,*=-4O08,(3.;*1,.30/8)()/,/=-.2-/)/+(((-))*).2+(((-3))+5(*./049<(*./\
049<+N*))))+5:?@1;5IJ(*./049<)3))+5:?@1;5IJ:?@1;5IJ+N*>~6.+N*+E*+1(()0-.,.230).3/).)4H5(11).)4M08)().,/=-.,:},\
-/2-0)*).2m((--)0m((->}R)().2-(m((-A)*)/2m((-V}Ru}1(()()A)-}R)>)V}R~*}1((11e*/dF.Q0}S,030.8).,*=-4,0H08,(3.;*1\
/8)()/,.=-.2-/)/+(((-))*).2+(((-3))+5(*./(*./:?@1:?@1+U*))))+5049<(*./;5IJ:?@1)3))+5049<049<;5IJ;5IJ+U*>}g.+U*\
+S*+1(()0-.3/).,02-0)4}25(11).)4M08)().,.=-.,0},-02-/)*).2y((--)/y((->}M)().2-(y((-A)*)02y((-V}M~E}.(()()A)-}M\
)>)V}M~)}.((11~6*.dF*Q.8).,*=-4,/}208,(3.;*1,03//8)*)0,.=-.2+(((+}B3))().2-.))))+5(*./(*./049<049<).+(((+U*+1(\
()/-.30).,02-/)4}25(11).)4H08/8)().,.=-/2-0)0y(()*)/,~Wn2m((}l}M}.(().,*2-.)4M5(111~]**/F.8).,*=-0O08,(3.;*1,.\
34/8)()/,/=2-.).+((()*)/,.=2+@((+N*+1(()4-.,.234).3/).)0H5(11).)0H08/8)().,/=2-/)*).,.=,~Wn2m(()/m((}R}1(().,*\
2-.)0M5(111~*..fF.Q.8)(7((6}v/-.O5(.8).7((-4,.M5(,03/,(3.)(7(0,0H08;*1)(,}D6239)(,:23</8)*).,/=2-0)<).,.=-.2+(\
((-)).)92+(((-3+5:?@1PjZC;5IJ\\df`+1(6)0)))3+5(*./6KWX049<R]ba+1(()/-0-.,02-/)(7(0}25(11)4O5()(,:239)(7(03(,(3/\
/8)()0t08)*)/,.=23<)03./8)<).)4L,.=2)9)/,_6L2).,.=27((D(().,*2-.)(M5(11)/,*2-/)4M5(111~)0.ZF/Q.8.8)0,_(k08).O0\
8)()*).6~,.J1)*,_6230)/}9+K3)/8)*)9,.=-<2)0)<2-<+(((-3+1(()<)3))+p*+1(()9,02-9).H5(1;*1)0~93<).08)*,_623?)*,B3\
23@,4)<G31)0+K3)/8)@)9,.=-:2):)?2-:+(((-3))+~>*+1(():)3)1+s*+1(()9,02-9).H5(11)()*).)/)0szT`xT4}+}96L.8).O5()<\
,4k5()*,B323(,(39/8)*)9,.=-02-<)<+(((-)+C()()02+(((-->~`*+}/-3+C({)->~3*+}/--+C({+K))+C*)3+C*{)-+C*{+\\*))+C.)3\
+C.{)-+C.{+\\.))+C/)3+C/{)-+C/{+\\/+1(()9,02-9).H5(11)4)*,*).6~;*;*1)()*).6~,.)*,_623(,(39/8)4)9,/=2-0)()9,.=-<2\
+(((-))*)<2+(((-3+5:?@1PjZC;5IJ\\df`+1(6)0)))3+5(*./6KWX049<R]ba+1(()9,02-9).H5(111~{*.\\F0Q>(,B6G-4A(.8).O08)()\
*).6~,.;*1)*,_6239)/)/,*{G+K33)/+K3-,(3//8)4)/,.=-02)0)92-<+(((-))3+8->+1(()*)02)))>)3+}/+~7*-)+1(()<)))3+p*-)\
)-+}^))+}/+1(()/,02-/).H5(1)()*).6~,.)*,_6230,(3//8)*)/,.=-(2-9)()02+((()9+((()()42+(((+}<+1(()/,02-/).H5(11)4\
,B62A(1}X.dF*Q).08/8)*)/,.=-02>}r)()02+(((-))),6+s*>}C+}/+p*>}>+p*>a+}/))))+T+}<+1(()/,02-/).H5(111}_.dF.Q).08\
/8)*)/,.=-02>w)()02+(((-3+q*)3>w+}/>}5+~8*>}j+~Y*>~j+U*-)+S*))+[*-)))>}j+k+}<)3>}s+}/+r+1(()/,02-/).H5(111~E*.\
/F*z)(7((,}.26}p.39)(7(:34.8)(Y(6)9|08/8)*)/,.=-(2-0)0+((()().2+(((+}F*+1(()/,02-/)4H5(;.1(1/8)*)/,.=-(2-0)0+(\
((>t)().2+(((+}F*+U*+1(()/,02-/)4H5(111~E*./F*z)(7((,}.26}p.39)(7(:34.8)(Y(6)9|08/8)*)/,/=-(2-0)0+((()().2+(((\
+}J*+1(()/,.2-/)4H5(;.1(1/8)*)/,/=-(2-0)0+(((>`)().2+(((+}J*+N*+1(()/,.2-/)4H5(111~5*.\\F*Q>(,B3G-4A().08)*,_62\
39)4,_623</8)9)0,.=-:2-?)?+(((,*+};*-)+1(()<):2))>}C+r+1(()0,02-0).H5(11)()*).)/}9,*=-06L)()4).)06L)*,_62)4,*)\
.6~;*)4,B32A(1~_/*0F>(,v}6*G-.A()(,:230.8)(7((7(0,1k08)(7(0T.T().,}D}A(2-46}K.).)(7((D(}+T).)4D(}?T).,i}A(2)0,\
}.}(@(().,}+}A(2)*6~M*)(7(0T.T*)46}K.)4)0)(7((7(6,(M)*6}5)(,().,B326~U/)(,*).6~U/)(7(:30/8)*)/,.=-(2-4)4+((()(\
).2+(((+U*).,B32)(2+(((+S*+1(()/,02-/)0H5(1;*1)(7(0T.T().,}D}A(2-/6}K.).)(7((D(}+T).)/D(}?T).,i}A(2)0,}.}(@(()\
.,}+}A(2)*6i*)(7(0T.T*)/6}K.)/)0,*)*6}j,(3/)(,().,B326~F/)(,*).6~F/)(7(:30/8)*)/,/=-(2-4)4+((()().2+(((+N*).,B\
32)(2+(((+E*+1(()/,.2-/)0H5(11).,v}6*2A(,(1}U..fF*Q>(,B}A(G-.A()(,().,B326~U/)(,:234)(7((,*6}8/39)(7(:30/8).,B\
32-<)/,.=2-:):+(((+}t*+1(()/,02-/)0H5(1)<}H(((B)<,0)0)9C6~J*)(7(0)4).6~2*)(7(:30,(3//8)/,.=-4).,B32-<2,()/)9C,\
.=)<2+(((+1(().)42-4)4+(((-)>t))+;((((((((((((((((+T+}<+1(()/,02-/)0H5(1).).)06}x*,(3/)().)<6~k)(7(:39/8).)/,.\
=2-0)0+(((+~9>t+S*+1(()/,02-/)9H5(1).)9)(7((7(0)*6}u).,B}A(2A(1~<..fF*Q>(,B}A(G-/A()(,()/,B326~F/)(,:234)(7((,\
*6}8/39)(7(:30/8)/,B32-<).,/=2-:):+(((+~.*+1(().,.2-.)0H5(1)<)<,.)0)9C6}g*)(7(0)4)/6}?*)(7(:30,(3./8).,/=-4)/,\
B32-<2,().)9C,/=)<2+(((+1(()/)42-4)4+(((-)>`))+;((((((((((((((((+~0+}<+1(().,.2-.)0H5(1)/)/)06~6*,(3.)()/)<6}=\
)(7(:39/8)/).,/=2-0)0+(((+}z>`+E*+1(().,.2-.)9H5(1)/)9)(7((7(0)*6}U*)/,B}A(2A(1~u?.fF/Q>(,i}F*G-/A()(,:234.8)(\
7((7(0,1k08)(7(0T.T()/,:2-.6}K.).)4)/,i}6*26~X*)(,()/,i~K*26~U/)(7(0T.T*).6}K.).)4)/,i}T*26~2*)(7(:39/8)0,.=-(\
)/,i}6*2-<2-.).+(((-)))+U*-)+1(()/,i}n(2-:)(2)/,i~K*2)(2+(((-3>}x.+U*+1(()/,i}A(2-.)(2)3)3+U*--))))+U*+U*+1(()\
()*2)3)-))+U*>}`+U*+S*+1(()0,02-0)9H5(1):)<).).)47((6~R)47((3(,(3./8).,.=-0)/,i}n(2-92)/,i~K*2)02+(((>~?*+U*+1\
(()0)/,i}A(2-02-<)<+(((+}n*+1(().,02-.)(H5(1)9)0)*)*)(6~R)47((34,(3./8)*).,.=-(2-0)0+(((-3)/,i~K*2)(2+(((-)))+\
U*)3+}F*)/,i}T*2)(2+((()))))3+S*+}F*+O+}<+1(().,02-.)4H5(1;*1)(7(0T.T()/,:2-06}K.)0)4)/,i}6*26}p*,(30)(,()/,i}\
T*26~F/)(7(:-908)/,}M}n(23</8)<)0,.=2).,/=-:)/,i}6*22+(((-))))/,i}T*2):2+(((+N*+N*>~J.+~B+}\\*-:,0=+((iK).+K+p*\
+1(():}_)0230).,.2-.)9H5(11)/)0D(i}s.8)/,i}n(2-0)96}4.O5()/,:2)4)/,i~K*2-.64).,:)0).6B*,_;).).)/7(i}s6}f*)/7(i\
}s-0O5()/,}M}n(239,(3./8)/,i}6*2)9).,.=27((,/=2)/,i~K*2).,/=2m((})}a~AF}>~Hu~Qc}R}1(().,*2-.)0M5(11)(7(0T.T*)/\
,:2-.6}K.).)4)/,i~K*26}?*)(7(:39,(30/8)0,/=-()/,i}6*2-<2-.).+(((-)))+N*-)+1(()/,i}n(2-:)(2)/,i}T*2)(2+(((-3>}f\
.+N*+1(()/,i}A(2-.)(2)3)3+N*--))))+N*+N*+1(()()*2)3)-))+N*>Z+N*+E*+1(()0,.2-0)9H5(1):)<).).)47((6~L)47((3(,(3.\
/8).,/=-0)/,i}n(2-92)/,i}T*2)02+(((>C+N*+1(()0)/,i}A(2-02-<)<+(((+~-*+1(().,.2-.)(H5(1)9)0)*)*)(6~L)47((34,(3.\
/8)*).,/=-(2-0)0+(((-3)/,i}T*2)(2+(((-)))+N*)3+}J*)/,i~K*2)(2+((()))))3+E*+}J*+t+}<+1(().,.2-.)4H5(11)/,i}F*2A\
(,(1~{/.fF4Q>(,B}n(G-/A(.8)(7((7(0,1k08/8)().)/).,B3L26~U/).,*2-.,/M5(1)(7(0)(,:2)*6~2*)/,B}A(230)/,B3234)(7(:\
39,(3(/8)*)(,.=-.2-<).)/2+(((-)).)42+(((->))+[*-A)<+(((-3).)02+(((--))+[*-)+U*+U*)-)>+[*))>t)3+[*+U*+U*)3)A>t)\
)+}F*+U*+}H-)+}<+}n*-3+S*)-)3+[*))+}<+1(()(,02-()9H5(1;*1/8)().)/).,B3L26~F/).,*2-.,/M5(1)(7(0)(,:2)*6}?*)/,B}\
A(230)/,B3234)(7(:39,(3(/8)*)(,/=-.2-<).)/2+(((-)).)42+(((->))+g*-A)<+(((-3).)02+(((--))+g*-)+N*+N*)-)>+g*))>`\
)3+g*+N*+N*)3)A>`))+}J*+N*+H-)+}<+~-*-3+E*)-)3+g*))+}<+1(()(,.2-()9H5(11)/,B}n(2A(,(1}?9.fF.Q>(,_~+(G-/A(.8.8.\
8.8)(7((7(0-9,1GI.(*.1)(7(0)(,:2)*6~2*)(7((-.7(}NO5.).7(xO5.)/,B3239).,}N23?).,.6}8/3:)/3.,*30/8).)?)<,}D(L27(\
(y((}.(():O08)()<).6~U/1,*3<)0,(30)93.5(1)*)/).):)(7(:6}B;.1)(7(0)(,:2)*6}?*)(7((-.7(}NO5*).7(xO5*)/,B3239).,}\
N23?).,.6}8/3:)/3.,*30/8).)?)<,}D(L27((m((}1(():O08)()<).6~F/1,*3<)0,(30)93.5(1)*)/).):)(7(:6w;*1)(7(:30)()*6}\
d*)(7((-.7(}NO5().7(xO5(,(3.)(,()/6~U/)(,*)/,B}A(2-46~U/)/)/)0,}9*,}E*)9,?kC-(K(()4)4)0)(K((.8)008/8)/).,.=-92\
-4)4+(((-)+q*>}e+}H+}2>}s+r))+}/-)+1(()/,B}A(2-4)92-9)9+(((-3+q*>}e+}H+}2>}s+r)3+}/))+[*-)+q*>}e+}H+}2>}s+r))+\
}/+1(().,02-.)0H5(1)4)4)0)(K((,(3./8)*).,.=-92-4)4+((()/,B}A(2)92+(((+U*-)+q*>}e+}H+}2>}s+r))+}/+1(().,02-.)0H\
5(1)*)*)0)(K((,(3./8)*).,.=-92-4)4+((()/)92+(((+S*-)+q*>}e+}H+}2>}s+r))+}/+1(().,02-.)0H5(1;*1)/,B}A(2-.).,()(\
K(()*)*,()(K((1)*)*)0)(K((1)/,_~+(2A(,(1S@.fF.Q>(,B}6*G-:A()(7((-97(034)9,.6}8/3I.8)4,1k08,*31,*34)IO08)(7(:34\
1):,B}n(23;):,B3236):,B}A(23/):39/8)().)/6~U/,(3./8)9).,.=-02)/)02+(((>}-+U*+1(().,02-.)4H5(1,(3.>(,BPG-0A()40\
8/8,B.)4).G-/)/,B.}3C3?)9).,.=-@235,(3//8)/,.=-J)0,B62-<2)5)J2+(((-)))+U*+1(()/,02-/)?H5(1,B@,4)<)0,B:2)?6}\\*,\
u@,<)<)0)?6}\\*)9)@23@,(3//8)@)/,.=-<2>W>t)<)52+(((-)+;((((((((((((((((+}H+}<)))0,B:2)<2+(((+U*)0)<2+(((+}F*))+\
q*>~N.+k+}<+1(()/,02-/)?H5(1).,B.2-.)4H5(11)0,BP2A(,*3.)1,(31)639);3/5(1)(7(0)(,:2)*6~2*)*):)9)I)(7(:6}B)*)*)(\
7(:6}v*)(7(:39,(3./8)*).,.=-(2-4)4+(((>R+U*):,B}A(2)(2+(((+;((((((((((((((((+S*-),`+}k*>}C+r))+p*+~8*+;(((((((\
((((((((()();2+(((+[*-),`+}k*>}C+r))+p*+}t*+~Y*+1(().,02-.)9H5(1;*1,*31,*34)IO08)(7(:341):,B}n(23;):,B3236):,B\
}A(23/):39/8)().)/6~F/,(3./8)9).,/=-02)/)02+(((>~U.+N*+1(().,.2-.)4H5(1,(3?>(,BoG-/A()408/8,B.)4)?G-0)0,B.}3C3\
.)9)?,/=-K235,(30/8)0,/=-<)/,B)2-@2)<)52+(((+}c*>~F.+~Q*-)))+N*+1(()/)<2))))+~.*+N*+1(()<)/,B62-J2))>}Q.+E*))>\
}v.+E*+}J*+1(()0,.2-0).H5(1,_@,5)@)@).6~^*,}41,K)J)J).6~^*)/)/).6}E*)9)K23@,(30/8)@)0,/=-<2)<)52+(((-))))/,B)2\
)<2+(((+N*+E*>`)/)<2+((()/,B62)<2+(((+N*+g*-3+~.*)3))+;((((((((((((((((+H+}<))+}c*>`+H+}<+1(()0,.2-0).H5(1)?,B\
.2-?)4H5(11)/,Bo2A(,*3.)1,(31)639);3/5(1)(7(0)(,:2)*6}?*)*):)9)I)(7(:6w,}8;)*)*)(7(:6}f*)(7(:39,(3./8)*).,/=-(\
2-4)4+(((>1+N*):,B}A(2)(2+(((+;((((((((((((((((+E*-),c+}]*>}u+r))+}U*+~f*+;(((((((((((((((()();2+(((+g*-),c+}]\
*>}u+r))+}U*+~.*+~Q*+1(().,.2-.)9H5(11):,B}6*2A(,(1}b:/\\F0Q4z>(,B~aG-0A(.8.8.8.8.8).I/(.*.1)()*)/6~2*)*7((3(,(\
3./8)/).,.=2-4)4+(((>}e+S*+1(().,02-.)(H5(1)/)/)*7((6}x*)*7((3(,(3./8)/).,.=2-4)4+(((+}t*+1(().,02-.)(H5(1;/1,\
*3./8)*Y((3^)*Y(:3A)0)*+((6+1(6)0)*Y()h())*Y(73l)0)*Y(oh(o)0)AT*}hh(:)0)^h(()0)l)A)Vzxh(7)()0,))0,_62)V}9,_6L2\
6i.).,(3.T*3V5(1;*1)*Y((3A)*Y(:3V)0)*Y()h())0)*+((6+1(6)*Y(73^)0)*Y(o-lh(o)0)^h(7)0)VT*}h-7h(:)0)Ah(()0,}@}V2)\
*Y()h(()*+((63))0)lh(}O}V)0)V)^xh(E}V)0)7h(v}V)0)Ah(}D}V)0))+1(}P}V)()0)/6~2*)()0,}D}V2)0,_626~2*)*7((3(,(3./8\
)/).,.=-42-9)9+(((-))))0,_62)42+(((>}p.+U*+S*>}e+S*))>}`+k+}<+1(().,02-.)(H5(1)*)/69;*1)*7((-4,J2,}=n-908)0,B3\
23<,(3(/8)/)(,.=-.2TBBBBB}5)0,_62).2+(((-3))+5(*./(*./049<(*./,)+~V*-)).)<2+(((--+~q*+r->+~O*)>))+;(((((((((((\
(((((+}P*+}<>}u+r-)+d(~D~?+WTBBBBB}5))+d*~D~?+f*))+}/-)+d(~>+X))+d*~>+)*TBBBBB}5)3))+5:?@1(*./;5IJ(*./,)+~V*-)\
)-+~<*+r-3+~O*)3))+;((((((((((((((((+}P*+}<>}u+r-)+d(~D~?+WTBBBBB}5))+d*~D~?+f*))+}/-)+d(~>+).))+d*~>+)/>~2.+U\
*-)+1(().)02))+}t*+1(()(,02-()9M5(11)/)/)46}x*)0}H(((B)0)*7((6~J*)*7((O5(,(3./8)/).,.=-(2-4)4+((()()02+((()0,_\
62)(2+(((+;((((((((((((((((+}1+}<+}t*+1(().,02-.)*7((H5(11)/)/)*7((6}x*)*7((3(,(3*/8)/)*,.=2-.).+(((+}t*+1(()*\
,02-*)(H5(1)0,B~a2A(1~Y//\\F*Q4z>(,E3G-0A(.8).O08)()*)/6}?*)*7((3.,(3(/8)/)(,/=2-4)4+(((>:+E*+1(()(,.2-().H5(1)\
/)/)*7((6~6*)*7((3.,(3(/8)/)(,/=2-4)4+(((+~.*+1(()(,.2-().H5(1;*1)*Y((33)*Y(:3-)0,}P32)*Y()h(()0)*+((6+1(}D3)*\
Y(73>)0)*Y(o-Ah(}@3)0)>h(q3)0)-T*}h-Vh(_3)0)3h(}83)0,u32)*Y()h(()*+((63))0)Ah(}43)0)-)>xh(}E3)0)Vh(}+3)0)3h(B3\
)0))+1(i3)()0,}832)/6}?*)()0,B32)06}?*)*7((3.,(3(/8)/)(,/=-42-9)9+(((-))))0)42+(((>}?.+N*+E*>:+E*))>Z+}e+}<+1(\
()(,.2-().H5(1)*)/6<1)/)/)*7((6~6*)*7((3*,(3(/8)/)(,/=2-.).+(((+~.*+1(()(,.2-()*H5(1)0,E32A(1~d//`F*Q/z>(,B6G-\
0A()(7((-.7(\\0F).7(L4,;13*).,()*)(Y(:-3TB0)(Y(6--)3}S->)>TB0~\\C->}9-/)(,)2-46~T.).)*)4)/6~b*)(,(D(P)()(Y(:)>xh\
(:.8).7(\\O5()*,;k08,*3*/8)4)4)/6~6*,(3()3)-}<08/8)4)(,/=2-.).+(((+~.*+1(()(,.2-()/H5(11)*,*n,(3*5(1;*1)3)-}<08\
,(3(/8)0)(,.=-*2)*)42+(((>}e+S*+1(()(,02-()/H5(11)3)-}<3.,*3*/8)0)0)/6}x*,(3().O08)*,*n,(3*5*;.1/8)0)(,.=2-9)9\
+(((+}t*+1(()(,02-()/H5(1)*,*n,(3*5(1/8)4)*,/=2-()0)*,.=2+(((-)+w+1(()())))+5:?@1;5IJ(*./(*./+w+1(6)*,02-*)/H5\
(11)0,B62A(1}i*.dF*Q>(,_}|*G-/A()(7((-07(034)/,}D62-9)*)(,:2)07(:T*6}E.)96~N/08)/,}O623*)4,}Sn,;M30/8.8)0O08)/\
7(E6)*).)/7(}4K,/=26}p*;*1)/7(E6)*)/6~X*)/7(}O6-4O5().)/7(}4K,/=239,(3(/8)9)(,/=2-<)/)(,.=2+(((-)+w+1(()<))))+\
5:?@1;5IJ(*./(*./+w+1(6)(,02-()4H5(11)/,}D626~N/5(11)/,_}|*2A(1}O..\\F*Q>(,_}Y*G-0A()0,}D}V2-4)*)(,:2)(7((7(:T*\
6}E.)46~N/08,e(,B*).C3?,}d*,~T*).C3:)0,}O}V239/8)/)07(}4~a,/=23.)07(}O}V34.8)(7((7(0,;k08)4,/=,}O(2,BFn-*08)0,\
_62).)*}(@((1)07(E}V)9)0,_62).)?K/(;*1,(3*)4O08)07(E}V)9)0,_62)0):K/(;*1/8)0,_62-<)*,.=2).)*,/=2+(((+}B+1(()*,\
.2-*)4H5(1)07(E}V)9)<)0):K/(,(3*/8).)*,/=2-<)0)*,.=2+(((-)+w+1(()<))))+5:?@1;5IJ(*./(*./+w+1(6)*,02-*)4H5(11)0\
,}D}V26~N/5(11)0,_}Y*2A(1~n*.fF*Q>(,_6G-/A()(7(0)(,:2)(7((7(0}*(B:-.,/=)/)*).,0HC6i..8).,/t5()(7(:-4O5(,(3().,\
.G39/8)*)().L230)/)(,.=2+(((3).8.8.8.8)9I/*.(.1)0))+1((;.1)0))))+5(*04:?;5(*(*(*(*+~R(((;*1)0))))+5(0:;(((((((\
(((((+~\\(((1)(,02-()4H5(11)/,_62A(,(1~)*.\\F*Q)*08).,.G39/8)/).)0L234)()0,.=2+(((3).8.8.8.8)9I/*.(.1)4))+1((;.1\
)4))))+5(*04:?;5(*(*(*(*+~R(((;*1)4))))+5(0:;((((((((((((+~\\(((1)0,02-0)*H5(111}k.*.F).,0230).7((34.8)*,0M08)4\
O5*,(3./8)/).,/=2)()0).,.=27((,/=2Y((h(()/).,*},-*,/=2)()0)*,.=27((,/=2Y((h(()/).,.},-*,/=2)()0)*,.=27((,/=2Y(\
(h(()/).,/},-*,/=2)()0)*,.=27((,/=2Y((h(().,02-.)4H5(1;*1)4O5(,(3*/8)/)*,.=-.2)().)02-.7(;,.=2)().7(:,.=2)().7\
(0,.=2)().7((,.=2+~L((+}{((*+}{((.+}{((/+1(()*,02-*)4H5(111z.fF*Q)(7(0)(,:2,6,:)(7((7(0,?k-.C-/)*6i.)(7(:-008,\
a)/G3/>}T.>~v.).C3),(3(/8)*)(,.=2-.).+((()/+};*))+}/>t+r>W+S*+1(()(,02-()0H5(111~J0.fF0Q>(,B}n(G-0A()(7(:3:)(7\
((-.7(}N34).7(73/)(7(0)(,:2)0,B}A(26~2*)/,()/,KHC39)4)/,.=2,0G+?((3>)/+K3-/8)>>t)<,.=-?)0,B}A(22-@+(((+[*+U*33\
)-3),(3.)908/8)))3)4).,.=2+?((+O+p*3)).,*2-.)9M5(11)@)3+1(()0)?2))+1(()0,B32)?2+;((((((((((((((((+1(()<,02-<):\
H5(1)/)9G-/08/8,(3./8).,.=-<)0,B322-9)9+(((-))))0)<2-9+(((--+p*,*+s*-))0,B}A(2)<2+((()4))+C/,.=2)4))+C.,.=2)4)\
)+C*,.=2)4))+C(,.=2+~L((+}{((*+}{((.+}{((/+O-3+}<+1(()9)))-)3+}<+1(().,02-.):H5(1)/,.H)/,*{3/O5(11):08)(7((34,\
(3(/8)0)(,.=-/27((3..8)47(0,/k08)*)/2).D((;*1)*)(,/=2).sh((1)(,*2-():M5(11)0,B}n(2A(1+//fF0Q*z>(,B}n(G-0A()(7(\
:3<)(7((-.7(}N3:).7(73/)(7(0)(,:2)0,B}A(26}?*)/,()/,KHC34):)/,/=2,:G+@((3>)/s+W3-/8)>>`)9,/=-?)0,B}A(22-@+(((+\
g*+N*33)-3),(3.)408/8)))3):).,/=2+@((+t+}U*3)).,*2-.)4M5(11)@)3+1(()0)?2))+1(()0,B32)?2+;((((((((((((((((+1(()\
9,.2-9)<H5(1)/)4G-/08/8,(3./8).,/=-9)0,B322-4)4+(((-))))0)92-4+(((--+}U*,*+}a*-))0,B}A(2)92+((():))+C.,/=2):))\
+C(,/=2+~C((+~g((*+t-3+}<+1(()4)))-)3+}<+1(().,.2-.)<H5(1)/,.H)/,*{3/O5(11)<08)(7((3(,(3./8)0).,/=-/2}L((3A.8)\
(7(0,/k08)*).,.=2)A}7((;*1)*)/2)Ah((1).,*2-.)<M5(11)0,B}n(2A(1s**.F.8).7((-0O5().)0,*G-4,.=27(0)4k08)*)0L-*O5*\
)/)()*}(@((J1).,0234,(3.)*,0k08/8)/)4).,.=-*27((,.=2)()*27((D(().,*2-.)0M5(;.1(1/8)/)4).,.=27((,/=2)().,/=2Y((\
h(().,*2-.)0M5(111~Y/0\\F/Q*z/x>(,_6G-4A().}*(B:30.8).,;k08)*)0L-*O5*)/)()*}(@((;*1,*).=,fn39)0,:k08)*O5*})((((\
((q}H})((((((E}H)9C3^})((((((q~(})(((((((()9C3V,(3.TF)9,(Ms}+3>/8)/).,/=-02)>)()02m((-A)V)A)V}rC})(((((((()A)A\
}jC-A}(9)A}(<)A})((((((q}H}sC)A)^}>Ch(().,*2-.)*M5(1;*1.8).,?}308)*O5*,(3./8)4).,.=2)().,/=2+(((+}B+1(().,.2-.\
)*H5(1;*1)*08,(3.T*)0,/=)9,(MGs}h~3-A})((((((E}0u+R33)A}x})(((((((()9C+R3-/8)4).,.=2)().,/=2+(((-)))+M)))-+~f*\
)3+~Q*>~[*+E*+}/))+5(*./:?@1(*./:?@1+1(().,.2-.)*H5(11)0,0}35()4)*)0)46F1)*)0L-(O5()/)4)(}(@((1)4,_62A(1}O/.CF\
*Q>(,_6G-<A().7((,/2,xn3:)()*,}D(L2-97(}N34.8)9,}.26}p.T*|08.Q)/,0k08)4+?((;*1)4+@((13))/):L-(O5*,(3./8).)02))\
+1(().,62-.)(H5(1;*1)()*).)<6~^.)<).7((,.=2+;((((((((((((((((+1(():O5()/,.{3*,(39)/,0H3?)/,xn,.=3//8.8)<)9,.=2\
-(+(((-))(7((-.+K+~7*>j+}.+}Y*O08)?5*)4)*).L,.=23(,(3./8)0).,0=-@2)()@2+(((+1(().,*2-.)*M5(1;*1))+C(3.)*,*M08)\
0)4).,/=2Y((h(()0)4)(7(0,/=2Y((h(:)0)4)(7(:,/=2Y((h(6)0)4)(7(;,/=2Y((h(P;*1)0)4).,.=27((D(()0)4)(7(0,.=27((D(0\
)0)4)(7(:,.=27((D(:)0)4)(7(;,.=27((D(;1)/)0230)9,02-9):H5(11)<,_62A(1}R*(.8.8)()/M5()()4M5()*)/L,/=-(O5*)0).)(\
}(@((J1)(,*M08)*O5*,(3(/8)0)()4L,/=2).)()/L,/=2+(((+1(()(,*2-()*M5(1;*1)*O5(,(3(/8)0)()4L,/=2).)()/L,/=2m((}1(\
()(,*2-()*M5(111u*(.8.8)()/M5()()4M5()*)/L,.=-(O5*)0).)(}(@((J1)(,*M08)*O5*,(3(/8)0)()4L,.=2).)()/L,.=2Y((h(()\
(,*2-()*M5(1;*1)*O5(,(3(/8)0)()4L,.=2).)()/L,.=2y((}.(()(,*2-()*M5(111}x***F)()*,)).6i.,(3(.8)*7((-*08/8).)(,.\
=-/2).)/2+(((,?+s*>b+r>}7+S*>~H.+S*+1(()(,02-()*H5(1).).)*6}v*,(3(/8).)(,.=2-/)/+(((>R+U*+1(()(,02-()*H5(1;*1)\
.).)*6}v*11}R***F)()*,_().6i.,(3(.8)*7((-*08/8).)(,/=-/2).)/2+(((,;+}a*>5+r>}Q.+E*>u.+E*+1(()(,.2-()*H5(1,}8;)\
.).)*6}f*,(3(/8).)(,/=2-/)/+(((>1+N*+1(()(,.2-()*H5(1;*1,}8;).).)*6}f*11}Q*()()*,)).6i.)*7((-(08).)(,.=23(/8).\
).+(((,?+s*>t+r>W+S*+1(().).+((6,?+s*>t+r>W+S*+1(6).).+((),?+s*>t+r>W+S*+1()).).+((o,?+s*>t+r>W+S*+1(o).,8G-.)\
(H5(111}v*()()*,_().6i.)*7((-(08).)(,/=23(/8).).+(((,;+}a*>`+r>@+E*+1(().).+((6,;+}a*>`+r>@+E*+1(6).).+((),;+}\
a*>`+r>@+E*+1()).).+((o,;+}a*>`+r>@+E*+1(o).,8G-.)(H5(111E*.\\F*Q).)/)*,:k)*,~4n,0k},=-/,.=230)(7(\\3(,b34.8.8.8\
.8)*,?GI0.**(*1)/O5./8).+(((3)).)(0Q)),;+}a*4))))+5049<(*./;5IJ:?@1>~b*+}/1>`+r>@+E*+1(().,62-.)0H5(1;.1,j,?)*\
,@kC341)/O5(,*,*)4=-/)(C)/)*,?MC+K3)/8).).+((())+~>*,?+s*>t+r>W+S*+1(().,62-.)0H5(111~^;.fF*Q>(,i}F*G-.A()(,:2\
3/.8)(7((-07(0,1k08)(,().,i}T*26~U/)07(x08)(,*).,i}6*26~U/1.8.8.8.8)07((,PGI0(*/./1)(7(0)/).,i}T*2)*6~3*;01)(7\
(0)/).,i}T*2)*6~c*;/1)(7(0)/).,i}T*2)*6~I*;.1)(7(0T.T().6}K.)(7(0T.T*).,}+}A(2-46}K..8.8.8.8)07((,ZGI0(/*./1).\
)/).,i}T*2-()*6~c*)4)/).,i}6*2)(6~c*)/7((30,(3(/8)(,.=-4).,i}6*2-92)*)42+((().,i}T*2)42+(((+[*+q*+}t*+1(()(,02\
-()0H5(1)9)9)06~w)/7((30,(3(/8)*)(,.=-/2-4>t).,i}6*2)/2+(((-))4+((().,i}T*2)/2+(((+k+}<))>t+S*+}F*+1(()(,02-()\
0H5(1;01)4)/).,i}T*2)*6~I*).)/).,i}6*2).,i~K*26~I*)/7((30,(3(/8)*)(,.=-/2-4)4+((().,i}T*2)/2+(((+}F*).,i~K*2)/\
2+((().,i}6*2)/2+(((+}F*+}F*+1(()(,02-()0H5(1;/1).,i}T*2-(}H(((c)()/7((6W)4)/)().,i~K*26~3*).)/)*6~X*)/7((30,(\
3(/8)*)(,.=-/2-4)4+((().,i}T*2)/2+((().,i~K*2)/2+(((+}F*+}n*+U*+1(()(,02-()0H5(1;.1)/7((39,(3(/8).,i}T*2-<)(,.\
=2-:>t):+(((+}F*+1(()(,02-()9H5(1).)/)<)*6~3*)*)<)*)/7((6~g)4)/)07(6,(M)*6}5;*1)(,().,i}T*26~F/)07(x08)(,*).,i\
}6*26~F/1.8.8.8.8)07((,PGI0(*/./1)(7(0)/).,i}T*2)*6~`*;/1)(7(0)/).,i}T*2)*6}8*;.1)(7(0)/).,i}T*2)*6}b*;*1)(7(0\
T.T().6}K.)(7(0T.T*).,}+}A(2-46}K..8.8.8.8)07((,ZGI0(/*./1).)/).,i}T*2-()*6}8*)4)/).,i}6*2)(6}8*)/7((30,(3(/8)\
(,/=-4).,i}6*2-92)*)42+((().,i}T*2)42+(((+g*+}c*+~.*+1(()(,.2-()0H5(1)9)9)06}E*)/7((30,(3(/8)*)(,/=-/2-4>`).,i\
}6*2)/2+(((-))4+((().,i}T*2)/2+(((+}e+}<))>`+E*+}J*+1(()(,.2-()0H5(1;/1)4)/).,i}T*2)*6}b*).)/).,i}6*2).,i~K*26\
}b*)/7((30,(3(/8)*)(,/=-/2-4)4+((().,i}T*2)/2+(((+}J*).,i~K*2)/2+((().,i}6*2)/2+(((+}J*+}J*+1(()(,.2-()0H5(1;.\
1).,i}T*2-(})((((((qc)()/7((6X)4)/)().,i~K*26~`*).)/)*6}p*)/7((30,(3(/8)*)(,/=-/2-4)4+((().,i}T*2)/2+((().,i~K\
*2)/2+(((+}J*+~-*+N*+1(()(,.2-()0H5(1;*1)/7((30,(3(/8).,i}T*2-<)(,/=2-9>`)9+(((+}J*+1(()(,.2-()0H5(1).)/)<)*6~\
`*)*)<)*)/7((6~\\)4)/,*)*6}j1).,i}F*2A(,(1}M./fF*Q4z>(,_}n(G-.A(/8)(Y(:3-)(Y(63>).)(+((P+1(P)(Y(o3A)(Y(73V).)(Y\
(}.h(}.).)>T/zh(6).)-h(:).)VT/zh(7).)AT/z)3xh(o)(7(0).,:2).,8G)3}9,B3L26~X*)3T*x-3T/}<5(1).,_}A(230).,_3234)(7\
(:39,(3(/8)*)(,.=-/2)/)42+(((-)))+U*).,8G)/2+(((-)))+U*)/)02+(((-)))+U*+S*+S*+}n*+1(()(,02-()9H5(1).,_}n(2A(1}\
M./fF*Q4z>(,_}n(G-.A(/8)(Y(:3-)(Y(63>).)(+((P+1(P)(Y(o3A)(Y(73V).)(Y(}.h(}.).)>T/zh(6).)-h(:).)VT/zh(7).)AT/z)\
3xh(o)(7(0).,:2).,8G)3}9,B3L26}p*)3T*x-3T/}<5(1).,_}A(230).,_3234)(7(:39,(3(/8)*)(,/=-/2)/)42+(((-)))+N*).,8G)\
/2+(((-)))+N*)/)02+(((-)))+N*+E*+E*+~-*+1(()(,.2-()9H5(1).,_}n(2A(1~)//fF*Q4z>(,E}A(G-.A()(,().,E326~U/.8)(7((\
7(AO08)(7(0)(,:2).,E(26~2*;*1)(Y(:33)(Y(63-).)(Y(7h(}u).)(+((P+1(~0)(Y(o3>).)(Y(}.-Ah(~9).)>h(}5).)-T*}h-Vh(8)\
.)3h(}.).)(Y(7h())(+((P3)).)Ah(o).)-)>xh(7).)Vh(:).)3h(().))+1(6)(7(0).,}.2).,E(26~2*)(7(:30/8)/,.=-4).,E322-9\
)9+((()4).,E(2-42+(((+[*>~d*+U*+1(()/,02-/)0H5(1)(7(0).)46~2*1)(7(:-(08,(3//8)*)/2)/,.=-0).,E(22+((().,E32)02+\
(((+}H+}Y*,}d}d}d*L,}d~T}6:nD(()/,02-/)(H5(11).,E}A(2A(1};//fF*Q4z>(,E}A(G-.A()(,().,E326~F/.8)(7((7(AO08)(7(0\
)(,:2).,E(26}?*;*1)(Y(:33)(Y(63-).)(Y(7h(}u).)(+((P+1(~0)(Y(o3>).)(Y(}.-Ah(~9).)>h(}5).)-T*}h-Vh(8).)3h(}.).)(\
Y(7h())(+((P3)).)Ah(o).)-)>xh(7).)Vh(:).)3h(().))+1(6)(7(0).,}.2).,E(26}?*)(7(:30/8)/,/=-4).,E322-9)9+((()4).,\
E(2-42+(((+g*>0+N*+1(()/,.2-/)0H5(1)(7(0).)46}?*1)(7(:-(08,(3//8)*)/2)/,/=-0).,E(22-4+((6).,E32)02-0+((6+H+}\\*\
,.=)4+((()0+(((+H+}\\*},,}d}d}d*L,}d~T}6:nD(()/,02-/)(H5(11).,E}A(2A(1}L*.F>(,i}A(G-.A()(7(0)(,:2).,:2-/6~b.)()\
/)*6~X/).,i}A(2A(1}L*.F>(,i}A(G-.A()(7(0)(,:2).,:2-/6~].)()/)*6~X/).,i}A(2A(1~O50fF/Q*z.x)()*7(:,}@.L2,723/.8)\
*7((,WM5(/8).)/7(E*}35*)()()/).6~7/->h(P)>TBBBB6}STBBBB~9~\\08).,*23.)*7((,WM5.;*11,5J1)*7(r3<)()*7(}6.234)/7(r\
3.)()/7(}6.23:)*7(E*3?>(,B)G-5A()?,*).=-0,B_*n-6,(M=3/)<}*(iA3().}*(iA3*.8.8.8.8.8).,JG-@,~Dt5(,*)<=-9,}i/nO5(\
,*)(=,}-n-(O)0,i}i*n,(M}:5*)9,~-}d.nO5.)/O50,(3(/8)4)(,.=2):)(,/=2+(((+;((((((((((((((((+5(*./:?@1(*./:?@1+1((\
)(,.2-()/H5(1;01)<O5.)()*M5.,*)(=,}-n3(1)4,():,()/,/,.)(C=,*6}a*;.1)/O5*>~C>*)0,~-(nC3),(3(/8)4)(,/=2))):)(,.=\
2+(((+~^*+}/+1(()(,.2-()/H5(1;*1,*)<=-9,B~1(n3I.8)@,~Dt5()IO5(.8.8.8.8)*,*GI/*./(1)/O50,(3(/8)4)(,.=-*2)*):2+(\
((+~Z*+1(()(,02-()/H5(1;01)/O5/,(3(/8)4)(,.=-*2)*):2+(((+~/*+1(()(,02-()/H5(1;/1)/O5.,(3(/8)4)(,.=2):)(,/=2Y((\
}}+X+1(()(,*2-()/M5(1;.1)/O5*,(3(/8)4)(,.=2):)(,/=2Y((~>+X+1(()(,*2-()/M5(1;*1)<,/k,()0,B~1(nCO08)/O5*T*,:)<,*\
G,/n=s}h~3-A})((((((q}0}R})(((((((()9,fnC-V+R33)V)Au})((((((E}0u+R3-,/,.,*)(=,}-nC3K,/,.,*)*=,}-nC3W)9,~-}d.n3\
X,(3@)<,}Sn,;k3J).,}Sn,;k3R/8,B0)/)@G-()(,B0}3C30)4)@)K=2-;)5)JC31):)@)W=239,(3..8.8.8.8.8.8)*-(I4(*/0.41/8)1)\
(,/=2)9)(,.=2+(((+}i*+1(()(,.2-()0H5(1;01/8)1).,/=2)9).,.=2+(((+e*+1(().,.2-.)0H5(1;/1/8)1).,/=2)9).,.=2+(((+w\
+1(().,.2-.)0H5(1;.1/8)1).,/=-(2)()92Y((~`+R+1(().,*2-.)0M5(1;*1/8)1).,/=-(2)()92Y((~3+R+1(().,*2-.)0M5(11.8)J\
5()9)5)RC3.)<O08,(3(/8);)(,.=2).)(,/=2+(((+;((((((((((((((((+~0+~**))+5(*./:?@1(*./:?@1+1(()(,.2-()0H5(1;*1,(3\
()I08/8).)(,/=2-9+((6+}B3));)(,.=2)9+(((+}B))+5(*./049<6KWXR]ba+1(()(,02-()0H5(;.1(1)<,/k08/8);)(,.=2).)(,/=2+\
(((+}(*+1(()(,.2-()0H5(;.1(1)X08/8);)(,.=2).)(,/=2+(((-)))+M)))3+~f*)-+~Q*+~p>~[*+E*+}/))+5(*./:?@1(*./:?@1+1(\
()(,.2-()0H5(;.1(1).)0)<);6}U*1)@,B02-@)/H5(1;*1)/O5(,(3(/8)4)(,.=-*2)*):2+(((+}O*+1(()(,02-()/H5(11.8)65(,*)<\
=,B_*nO5()?O5()<,5M3(/8)?,*G3?.8)(O08)4)?,/=2)4)?,.=2}L((h((;*1)4)?,0=2)4)?,/=2+(((T(+f*+1((1)?5(11)5,B)2A(,(1\
~M</fF.Q/x)()*7(}M.23/)()*7(}6.230)*7(}4.34.8.8)*7((-.,AM5()4,5M5()*7(E*-(O5*,(3*/8)0)*,.=2)/)*,/=2+(((-)))+5(\
*./:?@1(*./(*./+w-3)3+N*))))+5049<;5IJ(*./(*./+w-)))+N*+E*+~-*+}B+;((((((((((((((((+5(*./049<6KWXR]ba+1(()*,.2\
-*)(H5(1;*1)*7(}q*-:)*7(E*L-9O5()*7(}Y.)4,5k-<{3?)*7(u.)<{3<)0)9239)()*7(}Q.23*)4,5M3().,dG34).,YG3@).,AM31).,\
-M3./8.Q)(O08)*+(((+w33)/+(((+w;*1)*+(((33)/+(((13).8.8.8.8.8.8)4I./*(1.8.8)@I.*(/1))))+3*}x+-*3);01))))+5:?@1\
;5IJ:?@1;5IJ3);/1.8)3+3(->}v)3+3*--}v}sO08)-3A)>3-;*1))))+5:?@1;5IJ(*./049<))+3(}x+-*3))>}x3A1))))))+5:?@1;5IJ\
(*./049<)A)A)-}K)-})((((((((}jC->+R)>}x+-*+N*+E*)-)A)>}Ru+R+}J*3);.1)1O08))})((((((}=Z})((((((}=}C})((((((Ec))\
+}c*-)+3())+3*u--})((((((}4)}sC)-})((((((ow}rC--+R+N*-)))+N*-)+3())+3*u~[)-}K+R3);.1).5*)))3+M-)+d())+d*}|}9,*\
n+K3);.1))))+5(*./049<(*./049<)3+N*))))+5:?@1;5IJ:?@1;5IJ)3))+5:?@1;5IJ(*./049<+N*>~6.+N*+E*3)1)(5())+}B+;((((\
((((((((((((+5(*./049<6KWXR]ba3)1)0))+1(()*)?23*)/)<23/)0):2-0)9H5(11,(1}l/.fF*Q)()*6_.)()*7(}6.2-.)*7(}q*-4)*\
7(E*L-923<)()*7(}f.23/)()*7(}Q.230)()*7(}M.23()*7(u.,.=)4}I3:)*7(}E.3?)*7(}Y.3*.8.8)4,0M5()9O5(/8).)/+((()(+((\
(-)>~C+p*+}/)0+((())+~**+}/+r+1(()/)?23/)*)0230)():23().,62-.)<H5(1;*1.8)4,:M5()9O5(/8).)0+((()/+((()(+(((+~**\
+;((((((((((((((((+5(*./(*./049<049<+}<+1(()/)?23/)*)0230)():23().,62-.)<H5(1;*1)4,6M5()9O5(/8).)0+((()/+((()(\
+(((+~**+;((((((((((((((((+5(*./(*./(*./(*./+}<+1(()/)?23/)*)0230)():23().,62-.)<H5(11,(1s4.\\F:Q>(,BoG-0A()/08\
>},+;(((((((((((((((()*C3A)*}8+R3V,(3*/8)V)()*,/=-42+(((-3+E*-)>}p*+}U*-^,}N+}a*>0+r>~2*+E*)3+}c*)A+H-l+}33-)0\
,B62)42>~C+;(((((((((((((((())>}B+}/>:+~,*->+d(TBBBBBBBEe(}XCTFT()>+d*TBBBBBBBEe(}XC+f*))+;((((((((((((((((+~e\
*+}/->+}\\*,/M0Q)->~9))>}?*))+;((((((((((((((((+~B+}<))+}c*>:+H+}<)>,c+~V*,c+}]*+}<4)-1+1(()0,B)2)42)3)^>~b*+}/\
>d+}U*>@+E*)l+}<+1(()*,.2-*)/H5(1,(3*/8)0)*,/=-(2)0,B)2)(2+(((-)))))))))))>~]*+N*>~M*+E*+N*>i*+E*+N*>~5*+E*+N*\
>~E*+E*+N*>~)*+E*+N*>}M*+E*))))))))))))>~N*+E*+N*>~U*+E*+N*>~F*+E*+N*>}Q*+E*+N*>}v*+E*+N*>}x*+E*+}J*+1(()*,.2-\
*)/H5(1,(3(/8).)(,/=-*2)0,B)2)*2+(((-)))))+N*-->Z+N*)0,B62)*2+(((-3>~J*+N*)))-+N*)*)02+(((+N*+E*+g*+g*)3>}f*+N\
*+;((((((((((((((((+E*+g*+1(()(,.2-()/H5(11)0,Bo2A(1~;?/dF.Q*}S>(,v_(G-0A().08)0,623@/8,B.).)?G-/)/,B.}3C3:)()\
?,.=-;231,(3//8)/,.=-4)0,vP2-92)4)12+(((-)))+}t*+U*+1(()/,02-/):H5(1)9}H(()8)9):6~J*,(34,(3//8)@)4,.=2)0,vP2)/\
,.=2+(((>}V+O+}Y*-9,0=+((iK)/+K+p*+1(()9}_)4234)/,02-/):H5(1,(39,(3//8)/,/=-<)0,vo22-5)0,vP2)/,.=2+(((-3+w-)+1\
(()5)3)3+5:?@1;5IJ(*./(*./+w-3+1(6)0,v)2)<2-<))))))>~a+N*>}w+E*>}N+}U*>}L+}/+N*>D+E*>}N+}U*>}L+}/+N*>h+E*+1(()\
<)3)3)3>~a+N*>}w+E*>}N+}U*>}L+}/+N*>D+E*>}N+}U*>}L+}/+N*>h+E*+1(6)/,02-/):H5(1/8)9,/=-<)0,v)22-/)0,vo2)<2-<+((\
6-))))))/+((6>}N+}U*>}L+}/+N*>}.+E*>}N+}U*>}L+}/+N*>}1+E*>}N+}U*>}L+}/+N*>}^+E*+1(6)/)<+(((-))))))/+(((>}N+}U*\
>}L+}/+N*>}.+E*>}N+}U*>}L+}/+N*>}1+E*>}N+}U*>}L+}/+N*>}^+E*+1((,(3/)9,02-9):H5(1/8)/,/=-9)0,vo22-<+((6-))))0,v\
)2)92-9+((6>}N+}U*>}L+}/+N*>~A+E*>}N+}U*>}L+}/+N*>}Z+E*+}B3))0,v62)/,.=2)<+(((-3)3)9+(((>}N+}U*>}L+}/+N*>~A+E*\
>}N+}U*>}L+}/+N*>}Z+E*+}B))+5(*./049<6KWXR]ba+1(()/,02-/):H5(1)0)4D(;.8)4O5()0,;2-/):6}4.O5()0,vP2-4,0)/)46B*,\
(3/)07(;34/8)0,vP2)/,.=2-9>}o)9+(((+[*+1(()/,02-/)4H5(1,(3/)408/8)/,.=-9)0,vo22)0,vP2)92+(((+}n*>}7+S*+1(()/,0\
2-/)4H5(11,v;,?)0,vo2-/)/)46~K*,(3/)07(;-9O5(/8}H((BF3-)/,.=-4)0,vP22y((}H((BF~L08)0,vo2)42y((3-1)0,v62)4)@27(\
(,.=2)-}.(()/,*2-/)9M5(11)*);239,(3//8)9)/,.=-42)0,v62)42+((()4)12+(((+U*+1(()/,02-/):H5(1)?,B.2-?).H5(11)0,v_\
(2A(1}x4.dF4Q>(,voG-0A().08)0,6231/8,B.,0).):,:=G-/)/,0}2C-/)/,B.}3C,.=,0G,}=n,62-/08)0,v62)():,@=2)/}(@((1,B.\
).)?G-/)/,B.}3C3<)*)?,.=-/23@)()/23;,(3/,(34/8)4,.=-9)0,v)22)9);2+(((-)>}e+p*>}:+}1))>=+p*-),a+}k*+~Z*+r+1(()0\
,v72)92))>}z+}/>}-+p*>W+S*+1(()4,02-4)<H5(1/8)/,.=-4)0,vP22)0,v72)42+(((-)))))+U*-3+U*)3)3)3)3))>{+U*>~4+S*+U*\
))>~W+U*>~D+S*+S*+U*))>~p+U*>Q+S*+S*+U*))>x+U*>}S+S*+S*+U*))>z+U*>F+S*+S*+U*+1(()/,02-/)<H5(1,(34,(3//8)@)/,.=\
-92)0,v)2)92+(((-)>B*+U*-3))>}d*+U*--)0,vP2)92+(((->>~T*+U*+S*)0,v72)92+(((-)))+U*>}`+U*))+[*-)+[*+S*-A+1(()1)\
4,.=2)A)3)-)>>}|*+U*+S*))+[*+S*+T+}Y*-9,0=+((iK)/+K+p*+1(()9}_)4234)/,02-/)<H5(1)0)4D(;)408)0,;2)0,v62,(}H(((B\
)@)<6~>*1):,*23:)?,B.2-?).H5(11)0,vo2A(1~84.\\F9Q>(,v}.G-4A()/08)4,623;)*+X3>/8,B.,0)/)?,:=G-0)0,0}2C-0)0,B.}3C\
,.=,0G,}=n,62-008)4,v62)()?,@=2)0}(@((1,B.)/)@G-0)0,B.}3C3:).)@,.=-0231)()0235,(3<,(30/8)0,.=-9)4,v)22)9)52+((\
(-)+q*>}6*+}H-3))+}/+1(()4,vo2)92))))>t+S*-)>=+p*-->}z+}/>}-+p*>W+S*)3+}<+1(()4,v72)92))>}e+p*>}:+}1)-,a+}k*+~\
Z*)3+}3+r+1(()0,02-0):H5(1/8)<,.=-0)4,vP22)4,vo2)02+(((-)))))+U*-3+U*)3)3)3)3))>{+U*>~4+S*+U*))>~W+U*>~D+S*+S*\
+U*))>~p+U*>Q+S*+S*+U*))>x+U*>}S+S*+S*+U*))>z+U*>F+S*+S*+U*+1(()<,02-<):H5(1,(30,(3</8)1)<,.=-92)>)4,v72)92+((\
(-3>}d*+U*--)4,vP2)92+(((-A>~:*+U*+S*)4,vo2)92+(((-)))+U*>}`+U*)))4,v)2)92+(((-)+[*+[*-V+[*)3>B*+U*))+r-)+S*+S\
*-3+1(();)0,.=2)3)>)-)A>}h*+U*+S*)V+[*))+S*+S*+T+}Y*-9,0=+((iK)<+K+p*+1(()9}_)0230)<,02-<):H5(1)4)0D(;)008)4,;\
2)4,v62,*)*)1):6~>*1)?,*23?)@,B.2-@)/H5(11)4,v}.2A(1}D9/\\F*Q*x>(,vv(G-4A()/08)4,i6231/8,B.)/)@G-0)0,B.}3C3:)*)\
@,/=-523;,(30/8)0,/=-9)4,vo2-<2)9);2+(((-)))+~.*+N*+1(()0,.2-0):H5(1)<)<):)(7((K((,(30/8)4,vo2)0,/=2-9)9+(((>c\
+E*+1(()0,.2-0):H5(1,(39,(30/8)1)9,.=2)4,vo2-?)0,/=2+(((>8+t+}\\*-<,0=+((iK)0+K+p*+1(()<}_)9239)0,.2-0):H5(1,B5\
,a)?)4,v)2):)(7(0K0()4)9D(}?6.8)9O5()4,}?62-0):6}4.O5()?,:)0)?6B*,(30)47(}?639/8)4,vo2)0,/=2-<>c)<+(((+g*+1(()\
0,.2-0)9H5(1,(30.8)9O08,_I,X)4)4,()(7(0K0(,qJ,K)4,v_(2-0)0,()(7(0K0(;*1/8)4)0,/=-<2)4,vo2)<2+(((+~-*-)>,+E*+1(\
()<)4,v_(2-<2))>T+E*+1(()0,.2-0)9H5(1,_I,X)4)4)9)(7(0K0(,qJ,K)<)<)9)(7(0K0(,(30/8)4)0,/=-<2-?)?+((()4,v_(2)<2+\
((()4,vo2)<2+(((>}H+H+}<+1(()0,.2-0)9H5(11,(30)47(}?6-9O5(/8})((((((EF33)4,v)2)1)0,.=27((,/=2)0,/=-<)4,vo22m((\
})((((((EF~j0x)4)<2m((4})((((((EF1}1(()0,*2-0)9M5(11).)523<,(30/8)<)0,/=-92)4,v)2)92+((()9);2+(((+N*+1(()0,.2-\
0):H5(1)@,B.2-@)/H5(11)4,vv(2A(1~R*4F).08/8)/08)*)4,_6L-0239)()023<,(30/8)<)0,.=-:2)9):2+(((+1(()0,02-0)/H5(11\
)4,*2-4).M5(111~n00dF0Q*z*x>(,B82-/A().,*n).2-908/8)()0,/=-42m((3V)/)42TBBBBBBB}O}0Fh(()/,Bo2)42)V})((((((Ecu+\
R-)))>~S+}U*-)>~9+}/+~,*+3(}1(()/,B62)42))+d(-AT}N~?~`}1(()/,B)2)42)AT}*}+Te(}|-A}9,.=}N(vR+W>`)AT}*}hTBBBBBB}\
6}Jcx+W+}J*+}U*+3(}1(()0,*2-0)9M5(11)/,Bo2-9)/,B)2-4)/)9).6~L)4)4).6~6*).08,(30/8)/)0,/=-92)/,Bo2)92+(((-3)/,B\
62)92+(((->>}_+N*>2)/,B)2)92+(((+g*>G+E*+E*--+E*-))>>L+N*)3)-))+g*+E*+E*)3)3+N*)3)3)3)3>~@+N*>}I+E*+N*>~k+E*+N\
*>}=+E*+N*>n+E*+N*+E*+E*+1(()0,.2-0).H5(11,(39>(,B)G-0A(,vX,<)()0,B62).6~d*,iR,<)()0).6~d*/8)*)9,/=-42)()42+((\
(--)-)-)-+N*-)+N*)0,B62)42+((()0)42+(((+}J*+N*))>C+N*+E*+E*)/)42+((()-+}c*>},+H+}<+1(()9,.2-9).H5(1)0,B)2A()/,\
B8GA(1z*.F.8)/,*}208;*1,.34/8).)0,/=-02)()02+((()*)02+(((+N*+1(()4-0,.2-4)/}25(11)/)0t08/8).)0,/=-42)()42m(()*\
)42m((}R}1(()0,*2-0)/M5(111~5**/F.8)/,*}208;*1,.39/8).)0,/=-42-0)0+((()()42+((()*)42+(((+N*+E*+1(()9-0,.2-9)/}\
25(11)/)0t08/8).)0,/=-42-9)9m(()()42m(()*)42m((}Ru}1(()0,*2-0)/M5(111~5**/F.8)/,/}208;*1,039/8).)0,.=-42-0)0+(\
(()()42+((()*)42+(((+U*+S*+1(()9-0,02-9)/}25(11)/)0t08/8).)0,.=-42-9)9y(()()42y(()*)42y((}M~E}.(()0,*2-0)/M5(1\
11z*.F.8)/,/}208;*1,034/8).)0,.=-02)()02+((()*)02+(((+U*+1(()4-0,02-4)/}25(11)/)0t08/8).)0,.=-42)()42y(()*)42y\
((}M}.(()0,*2-0)/M5(111}T*/\\F.Q.x)/,.}308).+R3),.34/8)()0,/=-92-0)*)92+(((-3))+~B)0+((()3+}J*+}/+1(()4-0,.2-4)\
/}25(11)/)0t08/8})((((((((3-).)*)0,/=-42m((->}s08)()42m(()>}K3-1)()42)-}1(()0,*2-0)/M5(111}9*/\\F.Q/}S)/,0}308)\
.}l+X3),034/8)()0,.=-92-0)*)92+(((-3))+}))0+((()3+}F*+}/+1(()4-0,02-4)/}25(11)/)0t08).}l3>/8}H((((3-)>)*)0,.=-\
42y((-A~C08)()42y(()A~N3-1)()42)-}.(()0,*2-0)/M5(111}**.F).08/8)*)/,/=-02)()02m((}1(()/,*2-/).M5(111}`**F).08/\
8)*)/,.=2)()/,/=2m((}l}.(()/,*2-/).M5(111r*.F)*08/8).)()/,/=2m((u3.)/,*2-/)*M5(1,(3//8)()/,/=2-0)0m(().}K}1(()\
/,*2-/)*M5(111~u*.dF0Q).08/8)*)/,/=-02)()02+(((>}2+~f*>}/+~Q*-)>}3+N*>Z+E*+}z-3+;((((((((((((((((+~B>`+}/-->`+\
E*)))3>r+N*+E*)3>|+N*+E*-)))))+N*-)))>}<+N*>~o+E*+N*>`+E*+N*->))))))>}X+N*>}G+E*+N*>}{+E*+N*>5+E*)>+g*+}J*-)))\
+E*>`+E*)3)-+g*>~g+E*,}N+~V*+N*+N*-)))>:+H+}3+1(()/,.2-/).H5(111}7*.F).08/8)()/,/=-02,()*)02,B.).)/G-0)0,B.}3C\
6}Q*)/,B.2-/).H5(111}7*.F).08/8)()/,/=-02,*)*)02,B.).)/G-0)0,B.}3C6}Q*)/,B.2-/).H5(111[*/dF0Q*x,:34.8).,:H08;*\
1/8)))()/,/=-02-/+((o)*)02-0+((o+N*+E*3))3)/+(())0+(()+N*+E*33)-)/+((6)0+((6+N*+E*3-)>)/+((()0+(((+N*+E*3>)4-/\
,:2-4).}25(1)>)-+E*)3))+E*+E*3)1))+3())+3*u3A).)/t08/8)A)()/,/=-42m(()*)42m((}Ru3A)/,*2-/).M5(11)A1~b/.ZF:Q)40\
8)()4,/=23</8,(39+;((((((((((((((((-33-+;((((((((((((((((3>+;((((((((((((((((3A+;((((((((((((((((3V+;(((((((((\
(((((((3^+;((((((((((((((((3l)008/8)3).)9,/=2+@((-))()*)/)9,.=27((G,/=2-4+((}5+N*+E*33)-)))4+((r+N*+E*3-)>)))4\
+((8+N*+E*3>)A)))4+((o+N*+E*3A)V)))4+(()+N*+E*3V)^)))4+((6+N*+E*3^)l)))4+(((+N*+E*3l)9,*2-9)0M5(11)()3+1(}5)()\
-+1(r)()>+1(8)()A+1(o)()V+1())()^+1(6)()l+1(()(,E(2-()<H5(111}?/.ZF:Q)408)()4,.=23</8,(39+;((((((((((((((((-33\
-+;((((((((((((((((3>+;((((((((((((((((3A+;((((((((((((((((3V+;((((((((((((((((3^+;((((((((((((((((3l)008/8)3)\
.)9,.=-42+?((-))()*)/)427((G,.=2-4+((}5+U*+S*33)-)))4+((r+U*+S*3-)>)))4+((8+U*+S*3>)A)))4+((o+U*+S*3A)V)))4+((\
)+U*+S*3V)^)))4+((6+U*+S*3^)l)))4+(((+U*+S*3l)9,*2-9)0M5(11)()3+1(}5)()-+1(r)()>+1(8)()A+1(o)()V+1())()^+1(6)(\
)l+1(()(,E(2-()<H5(111}t//\\F*Q*x>(,)G-9A()9,02)(6~h.)97(\\30.8)*}v-3})((((((EF}j08)/)/)06~6*;*1)*})((((((((}rO5\
()008)*+R3),(3(/8)/)(,/=2-4)))4+(((+N*+;((((((((((((((((+E*+1(()(,.2-()0H5(11)/)/)06}g*1)008).}x+R3),(3(/8)/)(\
,/=2-4)))4+(((+N*+;((((((((((((((((+E*+1(()(,.2-()0H5(11})((((((Ee3*,.3()0)3})((((((EF}j-4G-<,*n0x)/)0,/=2,:Gm\
((4})((((((Ee1+R3))<,.}308)/)4,/=23:,(34/8))):)4,/=2+(((+~f*3))(-4,.2-()<}25(11)008))+3(-*))+3*-.)*).}rC}x+R3)\
,(3(/8)/)(,/=2-4)))4+(((+E*+1(()(,.2-()0H5(11)/)/)06}E*)3})((((((EF}j08)/T(h((1)9,)2A(1}84/fF*Q.x>(,)G-.A().,0\
2)(6~h.})((((((Ee3-,.3().7(\\-0,*n0x)*)0,/=2,:Gm((4})((((((Ee1+R3))0,.}308/8)))*)/,/=2+(((+~f*3))(-/,.2-()0}25(\
11.8))+3(--))+3*-3)-)3}rC--})((((((((}j08,.3/;*1.8)-})((((((Ec}j5()0O5()-+R3),(3(/8)*)(,/=2-/)/+((())+}J*+1(()\
(,.2-()0H5(11.8).7(6-@O08})((((((((33;*1).7(;,*n31).7(P-4,*n3;})((((((((33).7(:35).7(03I).7(R3?/8)?08,(39)<,(M\
)<,*=)IMn3J)<)?L36/8)*)4)9)62L,/=23:})((((((((3-+;(((((((((((((((();0x):)4,/=2,:Gm((4})((((((((1+-(3))4,*t08,(\
3(,.3//8))):)(,/=2+(((+E*3))/-(,.2-/)4}25(11)3))+3())+3*u-3)3u):m((~*)10x})((((((((4):)4,/=2,:Gm((1~*,*,.)9,*=\
)5kC,*)9C)J=}8}Ru33)9,*2-9)?M5(11)<,*2-<)@M5(11)0O08,(3/;*1).7(0}8).7(:}8}R).7(;}8}R)3}K+R3),(3/,(3(/8)*)(,/=2\
-4)))4+(((+N*+~-*+1(()(,.2-()0H5(11).,)2A()/1~Q*.<F0x>(,)G-.A().,02)(6~h.).7(P-/08).7(;}83?,(3(/8)*)(,/=2)(}8)\
?}K-@)@}R}1(()(,*2-()/M5(11).7(6-:08).7(:}83?).7(0}83@).7(R3<)*30/8)<08)9}8)@}K-1)1}R31,(34/8)/08)1)4}8)?}K-;)\
;}Ru3;,(3(/8)0);)*)(,/=2m((u}1(()0,:230)(,*2-()/M5(11)4,*2-4)<M5(11)9,*2-9):M5(11).,)2A(1~z*.?F*x)*08).).L,/=3\
:/8,(30,*34).08/8)().)0L,/=239,(3//8)9)/,/=-?2-@m((})((((((qc}R)().)/L,/=2-<)0,/=2m((})((((((qc}Ru)9)<)/6};*~*\
3;.8)/)0M-15();})((((((((}r5(,.J1)@)10x);)<)?2m((}K4);~[1}1(()/,*2-/)4M5(1)4,*234)0,*2-0).M5(11)():23()*,*G-*5\
(11,(1}9**<F>(,B}A(G-0A()0)*,.).6~;*)0,B32)*,.).6~;*)*,_62,?).6/)0)*).,*,(6}a./8).08)()4,_6L-/239)*)/23<,(3//8\
)<)/,.=-:2-?)9):2+((()?+(((+|+1(()/,02-/).H5(11)4,*2-4,0M5(1)0,B}A(2A(1}z*.F>(,B}A(G-0A()(6}v/-40F)0).D(_6)0)*\
D(()0)47(0K4()47((08,(3(/8)/)(,.=2)0)(,_6L27((D(()(,*2-()47((H5(11,(4,.1)0,B}A(2A(1}Y**4F>(,_6G-9A()9)*,_62,*)\
.6~;*)()*).,*,.,*)0,_(k-<C-:,/}:6}a.).08,(3(/8)9)(,.=-?23@,(30/8)4)*)@7(()<=,/n,_6L2)0,_6L2)?27((D(()4,0234)0,\
*2-0):M5(1)(,*2-().M5(11)9,_62A(1z*/F.8)()46}4.O5()*,0)()*6B*)*39)(7((3<).08)9)<6}s4)9)<6~C1)(7((-.O5()(,0234,\
(3(/8)0)4)(,.=-:27((,.=2)/)*):2y((~E}.(()(,*2-().M5(111}04*0F)0)4L3<)/,}=n30.8.8.8.8.8.8.8.8.8.8.8)(}*(}4VI999\
..*(.1)0O5<)<O5<;91)0O5<)<O5<;*1)0O5.)<O5.;*1/8)9-()()02-:H08/8)()*2-?)?+((()().2+(((+S*+1(()(,62-():H5(11)<)4\
)92-9t5(1;41/8)9-()()02-:H08/8)()*2-?)().2+((()?+(((+}U*+1(()(,62-():H5(11)4)92-9)<H5(11)/)0k50/8)<)0-(t08/8)(\
)*2-9)9Y(()().2Y((xh(()()42-()<H5(11)/)0,:2-0t5(1;01.8)0O5()<O5(/8)9-()()02-:H08/8)()*2-?)().2+((()?+(((+p*+1(\
()(,62-():H5(11)4)92-9)<H5(11)/)0k5//8)<)0-(t08/8)()*2-9)97(()().27((2D(()()42-()<H5(11)0,02-0)/H5(1;/1/8)9-()\
()02-:H08/8)()*2-?)?+((()().2+(((+E*+1(()(,62-():H5(11)4)92-9)<H5(11)/)0k5*/8)<)0-(t08/8)()*2-9)().2m(()9m((u}\
1(()()42-()<H5(11)0,:2-0)/H5(1;*1)/)0k5(/8)<)0-(t08/8)()*2-9)().2y(()9y((~E}.(()()42-()<H5(11)0,02-0)/H5(111~8\
..\\F.Q>(,v}n(G-0A()*7((39)()*).)/)0,}D326_*/8)4,.=-*)0,8G-<2)*).2+(((-)))>t+S*))>t+k+}<>~z*+S*+1(()4,02-4)9H5(\
1)<)<)96}x*)/)/)96}x*,(34/8)/)4,.=-*2-<)*)0,8G-*2+((()<+(((+S*+1(()4,02-4)9H5(108)0)9D(P)0T*h(6,(34)0,(D(;)0)9\
D(:)0,\\2,(,A}(1()0,}D32)0,:2)*6~H//8)/)4,.=-(2-*)*+((()0,8G)(2+(((-)+;((((((((((((((((+T)().2+(((+q*-3>t+k+}3)\
)>t)3+}F*+U*+}/+[*+1(()4,02-4)9H5(11)0,v}n(2A(1~8..\\F.Q>(,v}n(G-0A()*7((39)()*).)/)0,}D326~O*/8)4,/=-*)0,8G-<2\
)*).2+(((-)))>`+E*))>`+}e+}<>}c*+E*+1(()4,.2-4)9H5(1)<)<)96~6*)/)/)96~6*,(34/8)/)4,/=-*2-<)*)0,8G-*2+((()<+(((\
+E*+1(()4,.2-4)9H5(108)0)9D(P)0T*h(6,(34)0,(D(;)0)9D(:)0,\\2,(,A}(1()0,}D32)0,:2)*6~;//8)/)4,/=-(2-*)*+((()0,8G\
)(2+(((-)+;((((((((((((((((+~0)().2+(((+}c*-3>`+}e+}3))>`)3+}J*+N*+}/+g*+1(()4,.2-4)9H5(11)0,v}n(2A(1~t..\\F.Q>\
(,v}6*G-0A()*7((39)()*).)/)0,}D}A(26~O*/8)/)4,/=-*2-<)<+((()*).2+(((-)))>`+E*))>`+}e+}<>}c*+E*+N*+1(()4,.2-4)9\
H5(108)0)9D(P)0T*h(6,(34)0,(D(;)0)9D(:)0,\\2,(,A}(1()0,}D}A(2)0,:2)0,_326}?*/8)4,/=-()0,8G-<2>`)().2+(((-)+}c*+\
}J*+1(()0,_32-*)(2-(>`>`)(+(((+g*))>`+}e+}<+1(()4,.2-4)9H5(1)*)<)*)96~\\,(34/8)/)4,/=-(2-*)0,_32)(2+(((-))*+(((\
+N*-3)3))+~Q*>:+H+}3+1(()4,.2-4)9H5(11)0,v}6*2A(1~t..\\F.Q>(,v}6*G-0A()*7((39)()*).)/)0,}D}A(26_*/8)/)4,.=-*2-<\
)<+((()*).2+(((-)))>t+S*))>t+k+}<>~z*+S*+U*+1(()4,02-4)9H5(108)0)9D(P)0T*h(6,(34)0,(D(;)0)9D(:)0,\\2,(,A}(1()0,\
}D}A(2)0,:2)0,_326~2*/8)4,.=-()0,8G-<2>t)().2+(((-)+q*+}F*+1(()0,_32-*)(2-(>t>t)(+(((+[*))>t+k+}<+1(()4,02-4)9\
H5(1)*)<)*)96~g,(34/8)/)4,.=-(2-*)0,_32)(2+(((-))*+(((+U*-3)3))+~Y*>}e+}H+}3+1(()4,02-4)9H5(11)0,v}6*2A(1}h..\\\
F.Q>(,B3G-0A(.F.8)*}*(B~K*,*M5()(7((7((,>G,*}208)()*,*)06}0*5*1,.)()*,()06}0*O5*Z1)*,B323<)*,B}T*23:>~C+;(((((\
((((((((((()(7((-?7((,VG,zHC3))(7(:39/8)0)4,.=-(2-@)()*2+((()@+((()().2+((()():2+(((+}<-3+[*+q*)3)()<2+(((>}`+\
k))+}/+}<+1(()4,02-4)9H5(1)0)9)?7(0)/6}u,(1)0,B32A(1~s**?F>(,v3G-.A()(7((30)(7(6,/=-/08)*)07(}N)/}(@((1)07((,y\
k08)*)*)(7(66~6*1).,B32)(T(6}9.08).,}+3239,(3//8)(7(0)9)07(o).6~p)*)/,/=23<).7(}+33:,(34/8)<)4,/=-?2-@).)?2+((\
()@+(((+E*+1(()4,.2-4):H5(1).,B32)()/,B02-/s6}9.5(11).,v32A(1~s**?F>(,v3G-.A()(7((30)(7(6,.=-/08)*)07(}N)/}(@(\
(1)07((,yk08)*)*)(7(66}x*1).,B32)(T(6}9.08).,}+3239,(3//8)(7(0)9)07(o).6~D)*)/,.=23<).7(}+33:,(34/8)<)4,.=-?2-\
@).)?2+((()@+(((+S*+1(()4,02-4):H5(1).,B32)()/,B02-/s6}9.5(11).,v32A(1~U:/\\F/Q*x>(,}4}(.G-4A(.F.8)*}*(B~K*,*M5\
()(7((,.6}8/3;,*)(7(:-?);C39)*,B}A(23@)4,E~<.23:/8):)0,/=-<2)<)@2+(((+~.*+1(()0,.2-0)9H5(1):):)96}g*)*,B}T*23<\
)4,E~6.23@,(39/8)*)9,/=-02+(((3))0):2):,()9);C,/=2+(((+}c*+1(()0)@2))+1(()4,E}+.2)02>}@*)0)<2+(((+}3+1(()9,.2-\
9)?H5(1)4,q}M*2-0)(6}Y.)4,q~K*23K)4,i323W)4,q~8.23X)0,0},35)4,}E}T*23R/8)47(q}M*3?)4,q}M*2)(,.,()4,}P~+(2-06}M\
.)0)R)4,v}V2-06}?*)0)0)?6~6*,(30)?08/8)0,/=-9)4,v}V22-<)<+((()9):2+(((+}J*+}z+1(()0,.2-0)?H5(11)4,E}+.2)47(q}M\
*-I,/=2>}@*+1(()5)I,.=2>}n*+1((.8)I08+;((((((((((((((((3),(39,_630,(3</8)5)<,.=2+(((3-)4,E}+.2-J)9,/=2)J)<,/=-\
12+((()4,v}V2)12+(((+g*-3)3))+5:?@1;5IJ:?@1;5IJ)3)@)12+(((+t+}\\*-1,*nC+1(()5)9,.=-J2)-)1,0=+((iK-3>S*+~>*>[*+p\
*+I--+~R((()J)W2)3))+p*+1(()0)X2)-+1(()1}_-1)9239)0)1,.=2,:G30))>f+p*3))<,.2-<)IH5(1)4)9D(}?3)0,_6}/5*)6}83>/8\
)4)4,E~8.2)027((,/=2)>}1(()0,}[6~0)0,02305(1;*1)4,(D(}?31)4,}?32-0)?6}4.O5*)4,q}M*2)06~x.);O08)@,:)0)@6B*):,:)\
0):6B*1)K,.,*6~).)6,*2-6,B*M5(1,.;*1)*,B323@)*,B}T*23?)(7(:3:,(39/8)4)9,/=-02-<)*)02+((()<+((().)02+((()0)?2+(\
((+}<-)+g*+}c*)))0)@2+(((>Z+}e+}<+1(()9,.2-9):H5(1)4):)(7((7(0)/6}U*,(1)4,}4}(.2A(1}O:/\\F<Q*}S>(,}4~e.G-4A()(7\
((-0,*,.)07((,>G-<,.HC6}8/3@,*)(7(:-1)@C39)*,B}A(23;)4,E~6.23?,(30/8)?)0,.=2.Q)<,*}208)*)0,.=2+(((;*1);)0,.=2+\
(((+}t*1+1(()0,02-0)9H5(1)?36)?3K)93W)<,.H-:08)6)K)W6~w4)6)K)W6}K/1)*,B}T*235)4,E}+.23;,(39/8)*)9,.=-02+(((33)\
0)?2)?,()9)@C,.=2+(((+q*-)+1(()0);2>W)3)3+;((((((((((((((((+})+p*)3):C).C+1(()4,E}F*2)02))+}t*+;((((((((((((((\
(().C>w)0)52+(((+}<+1(()9,02-9)1H5(1)4,q}J(2-*)(6}Y.)<,*t3X).)@},3R)<,.H35)4,q}T*23])4,623b)4,q~<.23a)*,0},3@)\
4,}E}6*23P,(39.F.8/8)47(q}:3<)4,q}J(2)(,.)5)4,}P}V2-*6}M.)*)P)4,v62-*6~2*).O08)*)*)<6}x*1.8)55(,(30)<O5(/8)0,.\
=-*)4,v622-1)1+((()*)?2+(((+}F*+~9+1(()0,02-0)<H5(11)47(q}:-I,.=-0)4,E}F*22>w+1(()0)@2>}n*+1((.8)I08>t3),(3*,_\
630+;((((((((((((((((33,(31/8)@)1,.=-:2+(((3>)*,.=-J)4,E}F*2-j2):)j2+(((--)4,v62):2+(((-A+U*)-)A+[*).C--)-):);\
2+(((-A+O+}Y*-:,0=+((iK-V>S*+~>*>[*+p*-^+I+1(()@)J2)>)^+I->+1(()J)b2)V)3+p*+1(()0)a2)>+1(()))-)A+[*-)))+U*+~Y*\
3)):}_-:)*23*)0):,.=2,6G30)3>y+p*33)1,02-1)IH5(1)4)*D(;)0,_6}/5*)9~_3l/8)/)4,E~<.2)027((,.=2)l}.(()0,}[6~0)0,0\
2305(1;*1)4,(D(;>t3)1.8).O5()))9,02~_}H((B}L}M-l)l}M+X+}H+}Y*O5(,(30;.1)4,;2)<6}4.O08,*30;.1)4,q}J(2)4,;2-*6~x\
.)RO08);,0)*);6B*)?,0)*)?6B*1)],.)X6~).)9,*2-9,B*M5(1,(;*1,*139)4,}4~e.2A()0)9n1~I1.CF/Q>(,EB0G-4A()()*)4,}Q}T\
*2-(6~].)(T.T()4,i}n(26}K.)4,}]~+(2)*7((6*)4,}4E/23@)4,}?}A(23;)4,}Y}F*235)4,}(}?/23I)4,}\\}?/23J/8).,0)4,}]~+(\
2)4,B326B*)47(}]}<3(,(3*/8)4,B32)*,.=2-9)9+(((-)))>t+S*))>t+k+}<>~z*+S*+1(())>t+}H+}Y*)?},3?)*,02-*)(H5(1)4)47\
(}M}s-<D(_}?/)4T*h(}8}?/,(3*)4,(D(}}}?/)4)<D(}4}?/)J,(,A}(1(/8)*,.=-()4,}4~8.22>t)4,B32)(2+(((+}n*+}F*>~Y*+U*+\
1(()*,02-*)<H5(1)4,i}n(2T/T*)4,}E}+.26}K.)4,u}F*2)47(}k}+.-:6*/8)4)47(u}F*-(D(}O}?/)4T*h(E}?/)4,(D(}c}?/)4)(D(\
}@}?/)I,(,A}(1()4,}E}+.2T.T*)4,up/2-(6}K.)()4,}@}?/2)4,}4~<.2-()4,u~b/2-*)47(u}F*):kC6~X*):)47(u}F*t08)*,0)4,u\
}F*2)(6}6*1,(39,(3*/8)*,.=-()4,}4~<.22+(((-3+w)4,}4~8.2)(2+(((--+w+N*>`+E*+}B3))()42)))3))+5:?@1;5IJ(*./(*./+w\
)-))+5:?@1;5IJ(*./(*./+w+N*>`+E*+}B+5(*./049<6KWXR]ba-)+1(())+;((((((((((((((((+O+}Y*)9},39)*,02-*O5()*):H5(1.\
8)9O5(,(3(,(3*)47(u}F*-908/8)4)5)*,.=27((,.=2y((}H((((w08)@)(,.=2)*D(()(,*23(1)*,*2-*)9M5(11)4)(D(}kE/)4,}kE/2\
-()96}4.O5()4,u}F*2)(6~1.)4,}E}+.2-*)()*6}?.)*,.,(6~).;*11)4,i}n(2T/T.)4,}E}+.2-(6}K.)()4,}4}?/2)4,up/26~2*,(3\
(,(3*/8)4)*,.=-92-:):+(((-)))))+U*+U*+1(();)(,.=2)4,up/2-:)92+((()4,}4~<.2-1)92+(((-)))+U*-)))+U*>~8*+U*>t+S*+\
k+}Y*-9,0=+((iK)*+K+p*+1(()9}_)(23()*,02-*)<H5(1)4)(D(}+T)4,}+}A(2-()<6}4.08)47(}+T3*)4,B32-9,0)()96B*)1,0)()1\
6B*):,0)():6B*)4,0)()4,u~b/2-(6B*):):)*6}x*)()4,u}F*2)*6}x*,(3(,(39/8)@)9,.=2)(,.=-<)4,up/22+((()4,}4~<.2)<2+(\
((-)))+U*>}`+U*>t)4,u~b/2)<2+(((+[*)4,u}F*2)<2+(((+S*)4,B32)<2+(((+U*+S*+k+}Y*-<,0=+((iK)(+K+p*+1(()<}_)9239)(\
,02-()*H5(1)4)9D(}kE/)4,}kE/2-()*6}4.Z)4,}+}A(2)(6~1.1)4,0)4,}]~+(2-()/6}6*)47(}+T08)()4,}+}A(2-*6~1.)4,i}n(2-\
()*)(6}?.)(,/,(6~).;*11)?08)4,}Q}T*2T.T*)06}K.1)4,EB02A()?,(M1~/@.CF*Q>(,EB0G-4A()()*)4,}Q}T*2-(6~].)(T.T()4,i\
}n(26}K.)4,}]~+(2)*7((6*)4,}4E/23@)4,}?}A(23;)4,}Y}F*235)4,}(}?/23I)4,}\\}?/23J/8).,:)4,}]~+(2)4,B326B*)47(}]}<\
3(,(3*/8)4,B32)*,/=2-9)9+(((-)))>`+E*))>`+}e+}<>}c*+E*+1(())>`+H+}\\*)?},3?)*,.2-*)(H5(1)4)47(}M}s-<D(_}?/)4T*h\
(}8}?/,(3*)4,(D(}}}?/)4)<D(}4}?/)J,(,A}(1(/8)*,/=-()4,}4~8.22>`)4,B32)(2+(((+~-*+}J*>~.*+N*+1(()*,.2-*)<H5(1)4\
,i}n(2T/T*)4,}E}+.26}K.)4,u}F*2)47(}k}+.-:6*/8)4)47(u}F*-(D(}O}?/)4T*h(E}?/)4,(D(}c}?/)4)(D(}@}?/)I,(,A}(1()4,\
}E}+.2T.T*)4,up/2-(6}K.)()4,}@}?/2)4,}4~<.2-()4,u~b/2-*)47(u}F*):kC6}p*):)47(u}F*t08)*,:)4,u}F*2)(6}6*1,(39,(3\
*/8)4)*,/=-(2)4,}4~<.2)(2+((()4,}4~8.2)(2+(((+N*>`+E*-)+1(())+;((((((((((((((((+t+}\\*)9},39)*,.2-*):H5(1.8)9O5\
(,(3(,(3*)47(u}F*-908/8)4)5)*,.=27((,/=2m((})((((((((}C08)@)(,.=2)*D(()(,*23(1)*,*2-*)9M5(11)4)(D(}kE/)4,}kE/2\
-()96}4.O5()4,u}F*2)(6~1.)4,}E}+.2-*)()*6}?.)*,.,(6~).;*11)4,i}n(2T/T.)4,}E}+.2-(6}K.)()4,}4}?/2)4,up/26}?*,(3\
(,(3*/8)4)*,/=-92-:):+(((-)))))+N*+N*+1(();)(,.=2)4,up/2-:)92+((()4,}4~<.2-1)92+(((-)))+N*-)))+N*>~t*+N*>`+E*+\
}e+}\\*-9,0=+((iK)*+K+p*+1(()9}_)(23()*,.2-*)<H5(1)4)(D(}+T)4,}+}A(2-()<6}4.08)47(}+T3*)4,B32-9,:)()96B*)1,:)()\
16B*):,:)():6B*)4,:)()4,u~b/2-(6B*):):)*6~6*)()4,u}F*2)*6~6*,(3(,(39/8)@)9,.=2)(,/=-<)4,up/22+((()4,}4~<.2)<2+\
(((-)))+N*>Z+N*>`)4,u~b/2)<2+(((+g*)4,u}F*2)<2+(((+E*)4,B32)<2+(((+N*+E*+}e+}\\*-<,0=+((iK)(+K+p*+1(()<}_)9239)\
(,.2-()*H5(1)4)9D(}kE/)4,}kE/2-()*6}4.Z)4,}+}A(2)(6~1.1)4,:)4,}]~+(2-()/6}6*)47(}+T08)()4,}+}A(2-*6~1.)4,i}n(2\
-()*)(6}?.)(,/,(6~).;*11)?08)4,}Q}T*2T.T*)06}K.1)4,EB02A()?,(M1~Ua.CF1Q>(,v}M*G-:A()/7((3I).)/,}D62-?):,v}V2-6\
6~2*).,}+}A(2)?):,v62-;6~2*)*,B}n(2,0)/):,v}J(2-?6B*)*,B}6*2,0)/):,v~+(2-16B*,(3.)(,*,.)(7((,>G,.H-(C6}8/3*):,\
(}^(~m6):)*}^(}U6):)(}^(}a6>(,v~>*G-(A():,}a62-*}*(*3@)*}*((3<)I08>~q*+;(((((((((((((((()<,*n-JC3Y)(,i}A(235/8\
)?)4,.=-*2+(((3).8)4,()@,*nC5()J08>~<*))+}n*-3+w>~V*+N*-->}]*+E*+}B->)3)>+5:?@1;5IJ(*./(*./+w>~V*+N*-3>}]*+E*+\
}B+5(*./049<6KWXR]ba+}F*>}a*+S*3l>}U*)->~m*+E*+}B--)3>~m*+E*+}B-3+5(*./049<6KWXR]ba->>]+S*+}F*>v*+S*37)-+w>~,*\
+N*>~+*+E*+}B)3+w>~,*+N*>~+*+E*+}B+5(*./049<6KWXR]ba3A))33;*1>~r*)))*)12+(((-3+U*>t)3+[*+U*+}n*--+w>~V*+N*>~=*\
+E*+}B-A)-)A+5:?@1;5IJ(*./(*./+w>~V*+N*>~=*+E*+}B-V+5(*./049<6KWXR]ba->+}F*>}b*+S*37)->~I*)>+}F*>~G*+S*+U*3l)3\
+w-^>}P*+N*)A+w>~y*+N*>~s*+E*+}B+w+E*+}B--)3)-+5:?@1;5IJ(*./(*./+w-3>}P*+N*)V+w>~y*+N*>~s*+E*+}B+w+E*+}B+5(*./\
049<6KWXR]ba3A))+w)^+N*>Z+E*+}B)))-+5:?@1;5IJ(*./(*./+w)3+N*>Z+E*+}B+5(*./049<6KWXR]ba331)*)62-K+(((>~?*+S*-V+\
w)>)A)A+S*>}`)V+q*+[*--+}F*+S*-^+w+N*)3+w+E*+}B3y)K)Y)y)V)-+5:?@1;5IJ(*./(*./+w)^)-+5:?@1;5IJ(*./(*./+w+N*)3)-\
+5:?@1;5IJ(*./(*./+w+E*+}B+5(*./049<6KWXR]ba+S*+~9-V>W)->~e*+}H+}2)*);2-*+(((-^)-+})+}2+r)V))+})+}2)JC)V+;((((\
((((((((((((+}H+}3-)+}<+1(()*)l)^+U*)>)A)-)-+U*+}F*+S*+}F*+1(()5)9,.=2)^)7+O+}2)->~1*+k+}2+r))+}/+}Y*-*,0=+((i\
K)4+K+p*+1(()*}_)9239)4,02-4)IH5(11)()9D(}?T)(,}?}A(2-*)I6}4.08)6,0)*)(,B326B*);,0)*);6B*)@,*nO08)?,0)*)?6B*)1\
,0)*)16B*1););)(7(}?T6}x*)(7(}?T3*.8)<,*n08)(,B323K,(31>(,B6G-4A()*08/8,B.)*)1G-9)9,B.}3C3@)K)1,.=-W23J,(3</8)\
J)<,.=-52+(((+;((((((((((((((((+~8*33>t3),(39/8)))9,.=+?(Bj)3)9,*2-9~_+X+S*+}F*+S*3))9,:M5(1)4)52)3>~x*+U*+1((\
)4,B:2-9)52))+1(()<,02-<)@H5(1)9)9)@6}x*)4}H(((B)4)@6~J*)()W235,(39/8)4)9,.=-<2+(((>~i*+S*-3+w)<)J2+(((-)>}`+S\
*))>~P*+S*)3+}F*+[*--+w+N*>q*+E*+}B3>)<)52>w)>)3))+5:?@1;5IJ(*./(*./+w)-))+5:?@1;5IJ(*./(*./+w+N*>q*+E*+}B+5(*\
./049<6KWXR]ba)4,B:2)<2+(((+S*))>}t*+}/-3>}C+~7*>}z+}^))+;((((((((((((((((+}1-)+}/)3>w+h+r)3>}e+~7*>~n*+}^))+}\
/+r+}<+1(()9,02-9)@H5(1)1,B.2-1)*H5(11)4,B62A()?)(,v~+(2)*6}x*)*O5*,(39/8)9,.=-4)(,B322+(((-3+w)(,v~+(2)42+(((\
--+w+N*)4)?2+(((+}t*->+w+E*+}B3))()42-4)))3))+5:?@1;5IJ(*./(*./+w)-))+5:?@1;5IJ(*./(*./+w+N*)>))+5:?@1;5IJ(*./\
(*./+w+E*+}B+5(*./049<6KWXR]ba)4+(((+[*+1(()9,02-9)*H5(1;*1)*08)(,v}M*23@)(,v}J(23<,(39/8)9,.=-4)(,v~+(22)4)?2\
+(((-)>t+S*)4)12+(((-3+U*+~9-->t+S*)3>t)3+[*+}F*-3)))-+[*>t+S*--+U*+}F*+1(()4)<2)-)))(,B32)42+(((-)+[*>t+S*--+\
}F*+1(()4)@2)-)3+U*))>t+S*+}F*+1(()9,02-9)*H5(11,(34/8)(,v~+(2)4,B3L2-9)9)*6}x*)4,*2-4,/M5(1)*O5()(,v}M*23@)(,\
v}J(23<,(39/8)?)9,.=-42+(((-3>t+S*--+w)4)<2+(((-l+w+N*)(,v~+(2)42+((()-)4)12+(((+U*+~9->>}`+S*+U*-7+w+E*+}B3))\
()42)(,B32)42+(((-A>}`+S*-V+w)4)@2+(((-^+w+N*))+w+E*+}B-))V))+5:?@1;5IJ(*./(*./+w)^))+5:?@1;5IJ(*./(*./+w+N*)-\
))+5:?@1;5IJ(*./(*./+w)l))+5:?@1;5IJ(*./(*./+w+N*)7))+5:?@1;5IJ(*./(*./+w+E*+}B+w+E*+}B+5(*./049<6KWXR]ba)>6U.\
+S*)3)>+[*6U.+S*)A6U.+[*)3)A+[*6U.+[*+1(()9,02-9)*H5(11)(7(}?T-908,(34/8)4,.=-*)(,B322-?)?+(((>W)*);2+((()()*2\
+(((+O+}<+1(()4,02-4)9H5(11)(,B32,0)(,}?}A(2)66}6*1)(,v~>*2A()6,0)/)06}6*):,;23(,(3*/8)()*,.=2):,v}V2).,.=2+((\
(+;((((((((((((((((+}H+}Y*-0,0=+((iK).+K+p*+1(()0}_)*23*).,02-.)IH5(1):)*D(:):,:2-()I6}4.-*08)/)(6~1.)/)(6~x.1\
):,v}M*2A()*1~^.*4F>(,v}M*G-4A()/7((39).)/,}D62-<)4,v}V2-:6}?*).,}+}A(2)<)4,v62-<6}?*)*,B}n(2,:)/)4,v}J(2-?6B*\
)*,B}6*2,:)/)4,v~+(2-*6B*,(3.)(,.6}8/3()4,(}^(~m6)4)(}^(}U6)4,(}^(}a6)4,}a62)?)*):)<)96~q*):,:)/)06}6*)4,;23(,\
(3*/8)()*,.=2)4,v}V2).,/=2+(((+;((((((((((((((((+H+}\\*-0,0=+((iK).+K+p*+1(()0}_)*23*).,.2-.)9H5(1)4)*D(:)4,:2-\
*)96}4.-(08)/)*6~1.)/)*6~x.1)4,v}M*2A()(1~5*.CF*Q>(,B)G-9A()*08/8)()4,.=2+?((3))9)9,B62)4C3:,(3</8):)<,.=2))+1\
(()<,02-<)0H5(1.8)4O08,*34;*1)9,B62-<).)9)<)/)4,*2-4)*HC)06~R1)*)4M5(11)9,B)2A(1~5*.CF*Q>(,B)G-9A()*08/8)()4,/\
=2+@((3))9)9,B62)4C3:,(3</8):)<,/=2))+1(()<,.2-<)0H5(1.8)4O08,*34;*1)9,B62-<).)9)<)/)4,*2-4)*HC)06~L1)*)4M5(11\
)9,B)2A(1~n<.CFKQ)0,6}308,639/8)93<)/)4,.=-4239)(y((}y+R-)).)42-4+((o-A+w-y+N*)(y(0}y+R-3+E*3-)))4+(()-V+w-m+N\
*)3+E*3^)))4+((6-l+w-}-+N*)3+E*3>)))4+(((-Y+w-}*+N*)3+E*37)))A))+5:?@1;5IJ(*./(*./+w-}W+N*)3+E*3A)))V))+5:?@1;\
5IJ(*./(*./+w-}`+N*)3+E*3V)))l))+5:?@1;5IJ(*./(*./+w-o+N*)3+E*3l)))Y))+5:?@1;5IJ(*./(*./+w-Y+N*)3+E*33,.34)*,.\
t08/8)()4,.=2y((}y+R-))A)A>~;*+N*-A+E*)A+g*)}W+N*+E*3A)))-)->~;*+N*--+E*)-+g*)y+N*+E*3-)))V)V>~;*+N*-V+E*)V+g*\
)}`+N*+E*3V)))^)^>~;*+N*-^+E*)^+g*)m+N*+E*3^)))l)l>~;*+N*-l+E*)l+g*)o+N*+E*3l)))>)>>~;*+N*->+E*)>+g*)}-+N*+E*3\
>)))3)3>~;*+N*-3+E*)3+g*)Y+N*+E*33)))7)7>~;*+N*-)+E*))+g*)}*+N*+E*37)4,*2-4)*M5(11)9)7+}B)3+}B+5(*./049<6KWXR]\
ba+1(()9)>+}B)l+}B+5(*./049<6KWXR]ba+1(6)9)^+}B)V+}B+5(*./049<6KWXR]ba+1())9)-+}B)A+}B+5(*./049<6KWXR]ba+1(o)<\
-4,62-9)0}25(11)0)<t08/8)/)<,.=-42)(y((}y+R-3).)42+(((--+w-^+N*)(y(0}y+R->+E*3))3)-))+5:?@1;5IJ(*./(*./+w--+N*\
)>+E*33,.34)*,.t08/8)()4,.=2y((}y+R->)3)3>~;*+N*-3+E*)3+g*)-+N*+E*33)>))))>~;*+N*-)+E*))+g*)^+N*+E*3))4,*2-4)*\
M5(11))+}B)3+}B+5(*./049<6KWXR]ba+1(()<,02-<)0H5(111g/.CFKQ)0,6}308,63:/8)/)<,<=-4239)(+@((3>.8)*,*}208)>-)---\
A-V-^-l37;*1).)42-4+((}=3Y)4+((}53y)4+((r3m)4+((83}-)4+((o3}*)4+(()3}W)4+((63}`)4+(((3o)>-)---A-V-^-l37,*34/8)\
7)Y+N*)()4,/=2+@((-3+E*37)l)y+N*)3+E*3l)^)m+N*)3+E*3^)>)}-+N*)3+E*3>)))}*+N*)3+E*3))-)}W+N*)3+E*3-)A)}`+N*)3+E\
*3A)V)o+N*)3+E*3V)4,*2-4)*M5(11)9)7+1(}=)9)l+1(}5)9)^+1(r)9)>+1(8)9))+1(o)9)-+1())9)A+1(6)9)V+1(()<,*23<):-9,6\
2-:)0}25(11)0)9t08)*,.H3:/8)/)9,/=-42)(+@((3)):O08).)42+(((3-,*34/8)))-+N*)()4,/=2+@((+E*3))4,*2-4)*M5(11))+1(\
()9,.2-9)0H5(111}N**F)*08/8)0)4,/=2)/)4)(,().)4}2CG~c}R}1(()4,*2-4)*M5(111~e1.ZF@Q>(,v~>*G-9A()(}*(*3@)(}*((31\
.8)4O08;*1>E*+;(((((((((((((((()1,*n-;C3Y)9,i}A(235/8)*)<,/=-:2+(((33.8)<,()@,*nC5();08)3+~-*>g*+N*>N*+E*-)>}J\
*+N*>}q*+E*3A>~{*))>;+E*+}J*>~Q*+E*3V>~f*))>}O*+E*+}J*>~u*+E*3^)33-;*1)3).):2+(((--+N*->>`)-+g*+N*+~-*-)>~Z*))\
>g*+N*>~/*+E*-)+}J*>}(*+E*+N*3^>+*))+}J*>}i*+E*3V)->e*+N*))>B.+N*>}d.+E*+E*3A)>>Z+E*3-1)/):2-I)Y)-)I+(((>C+E*-\
>)))A)A+E*>Z)>+}c*+g*->+}J*+E*+N*+E*+E*+}z-l>@)>>~T.+H+}2)0):2-:+(((-7)>+~B+}2+r)l)3+~B+}2);C)l+;(((((((((((((\
(((+H+}3-3+}<+1(():)^)7+N*)))A)>)>+N*+}J*+E*+}J*+1(()5)?,.=2)7)V+t+}2)>>}|.+}e+}2+r)3+}/+}\\*-:,0=+((iK)<+K+p*+\
1(():}_)?23?)<,.2-<)4H5(11)9)?D(}?T)9,}?}A(2-<)46}4.08)/,:)<)9,B326B*)0,:)<)06B*)@,*nO08)*,:)<)*6B*).,:)<).6B*\
1)0)0)97(}?T6~6*.8.8.8)1,*n08)97(}?T-(O5*,(3</8)9)<,/=-.2)9,B32).2+(((>`+E*+1(()<,.2-<)(H5(1)9)9)(6~6*)*)9,v~+\
(2)(6~6*,(34/8)9)4,/=-.2-<)9,B32).2+(((-3)9,v~+(2).2+(((+N*)*).2+(((+g*)3>Z+E*)<+(((>@+E*+N*,*)36}F.>}6.+E*+E*\
+g*+1(()4,.2-4)(H5(1;/1)97(}?T-?O5*)9,v}M*23:)9,v}J(23@,(34/8)4,/=-<)9,v~+(22)*)<2+(((-3>`+E*).)<2+(((--+N*+}z\
-)>`+E*)->`)-+g*+}J*--)3))+g*>`+E*-)+N*+}J*+1(()<)@2)))3)9,B32)<2+(((-3+g*>`+E*-)+}J*+1(()<):2)))-+N*)3>`+E*+}\
J*+1(()4,.2-4)?H5(1;*1)9)9,(6~6*)*)9,v~+(2,(6~6*;*1)(}*(.,(3</8)9,v~+(2)<,B3L2-4)4)?6~6*)<,*2-<,/M5(1)?O5()9,v\
}M*23:)9,v}J(23@,(3<,*n34/8)4)*)<,/=-(2+(((-3>`+E*->)().2+(((+N*+}z--6}F.3))()92)4)3)-+g*6}F.)))9,B32)(2+(((-)\
>Z+E*)():2+(((+N*)>)()@2+(((+N*)9,v~+(2)(2+((()->Z+E*+N*+E*+E*+E*+E*)4))6}F.+g*)4)3))+g*6}F.+g*+1(()<,.2-<)?H5\
(11)97(}?T-*08,(3</8)<,/=-()9,B322-.).+(((>@)()02+((()()92+(((+t+}<+1(()<,.2-<)*H5(11)9,B32,:)9,}?}A(2)/6}6*1)\
9,v~>*2A(1~_..dF.Q)(7((6}v/-/0F)/7((4,(134)(7(0-/)*7((k08).)(,:2)4)/6~;*J1.8)/,*M08)4O5*)(,:23:/8)*7((-(08).)<\
,_6L-02-/)(,.=23?)0):230)*7(P39/8)/)97((,.=23@)0+?(_63))0+?((33)/3(/8)())+1(_6)()3+1(()(,62-()@H5(1)0,0230)97(\
(3()9,0239)/)(,.=2-/)?H5(11)<,.2-<)4H5(1;*1)4O5()(,:23/,(3(/8).)(,_6L-02)/)027(()*7((6/)(,*2-()4M5(111{*.F)*6}\
v/-/0F)/7((4,(13/)(,*D(0)()*D(()(,:230,(3*/8,(3()/08/8)0)(,_6L2)*,.=2).7((D(().,023.)(,*2-()/M5(11)*,*2-*,*M5(\
11}R**.F)().D(;)(T(h(0)()*D(()(,62)/,}\\(}(@(()()07((-*D(}X)(,}P(2-.,(,B*}(1()*08,6)*)*,6}3C34)(,}Q*239)0,0230)\
/7(()*G3/,(3(/8).)(,.=-*2)()/2D(()*)92)*)027((D(()(,*2-()4M5(111~../ZF*Q*z.8.8.8.8)0,0GI4*...(.1)4O5./8)().Y((\
h(().)/23.)()*23()4,*G-45(1;.1)4O5*/8)().7((D(().)/23.)()*23()4,*G-45(1;*1)0,B.G,~?z}208)4O5*/8)008)().)0}(@((\
1).)/23.)()*23()4,*G-45(1;*1)0,6}308)4O5*)0,6G3</8).)02,6G+(((3),(39)<08/8)()92).)92+(((+1(()9,62-9)<H5(11)()0\
2,6G))+1(().)/23.)()*23()4,*G-45(1;*1)4O5(/8).)02,:GY((33)().Y((h(()()02,:G)3h(().)/23.)()*23()4,*G-45(111}H*.\
F)*08/8)()0,/=2,B0)*)0G-4)4,B0}3C).)/)0).}*(B:L26~:*)0,B02-0)*H5(111~p./F*x)*7(008)(,o239/8)()*)4)9)/6~M/)4,*2\
-4)*7(0H5(11).08,(34/8)0)(7((-97(()*7((-<)4LL2)/)(m(P-:):}R)<)97(PKJ()4,*2-4).M5(111}D*.fF0Q)(7(0-/08)/,9=34)/\
)*,9{L,4=39/8).)4H08)(7(;)92).,4=2-*+((63))*+(((33)(7(63<)(7(:3:).3*/8)<)*,4=-02-?)))0):2-0+(((--+N*)3)0+((6->\
+N*+E*+1(6)?)3)-+N*)))>+N*+g*+1(()*)/2-*)4H5(11).,*2-.)/M5(11)(7(61}D*.fF0Q)(7(0-/08)/,9=34)/)*,9{L,4=39/8).)4\
H08)(7(;)92).,4=2-*+((63))*+(((33)(7(63<)(7(:3:).3*/8)<)*,4=-02-?)))0):2-0+(((--+U*)3)0+((6->+U*+S*+1(6)?)3)-+\
U*)))>+U*+[*+1(()*)/2-*)4H5(11).,*2-.)/M5(11)(7(61}m//fF*Q*x>(,_6G-@A()(7(:-9)(7((-<7(:-/,:6}l/-00F)<,()(,:2)@\
6~^.)908/8)/08)0)/)4L,/=231)@)4,.=27(()/L3;)<7(}N3:,(3.)<7(0,;M35/8).);23?)1).,/=2.x)5O08):)?,/=2m((;*1):)?,.=\
2y((}y1}1(().,*2-.)/M5(11)4,*2-4)9M5(11)()(7(0,*)06}S)/)9L-408)0)4,/=23:)/,/=3?)03(/8)/08>~93),(3./8)))().,/=2\
+@((+~f*3)).,*2-.)/M5(1))+3(33,(3./8)().,/=2-1)1m(()3~*}1(().,*2-.)/M5(11)()?2-():H5(11)0)0)46}E*)908,(3./8)0)\
.)/L,/=2)/})((((((((6}9*).,*2-.)9M5(11)0)4)<7(0)*6}U*)06~5/,(4,*1)@,_62A(1~_0/fF*Q*x>(,v}E.G-/A()(7(:-9)(7((-<\
7(:-0,:6}l/-40F)<7(}N3.})((((((Ec.x)<7(0,;k08).m((;*1).y((}y1}K33)0)9L-@08,(3./8)4).,/=2)3}1(().,*2-.)@M5(11)(\
,:23:)(7(0T.T()/,}DU*2-.6}K.).T.T()/,_}Y*2-.6}K.)().,()46}S)<7(03?)(7(0T.T*).6}K..8)?,;k08).):)/,_}|*26~;/;*1)\
/,_}Y*2):)/,B}J(26~H/1)908,(3.)?,;M3(/8)4).)0L,/=2)0.x)(O08)/,_}|*2).,/=2m((;*1)/,B}J(2).,.=2y((}y16}9*).,*2-.\
)9M5(11)/,}DU*2T.T*)/,_}Y*2-(6}K.)/,:2-.)():)0T*6}E.).6~N/08)3+R3))/,}.239)?,;k3:/8)4)/7(}=,/=23(,(3.)/7(}.-00\
8/8)/,_}|*2).,/=2))+1(().,.2-.)0H5(11)()/,_}|*2)()06~\\)/7(o)9)<7(6,(M):},)(6}j)/,:26~N/5(11)4)@)<7(0)*6}U*)46~\
5/,(4,*1)/,v}E.2A(1}f.*IF>(,B3G-/A()(7(:-<)(7((-07(:-.,:6}l/-40F)()(7(0)46x)0,()(,:2-()/,_626~^.)0,*)()/6~^.)<\
08).).L31)07(x3;)07(}N35/8).08)4).)9L,/=23:);)1)/)9,.=-(27((L,/=23I)5)/,_62)(27(().L,/=23J).3(/8):)(,*G-?,/=-@\
2)J)@2m(()I).)?L,/=2):)(6};*u}1(()?-(5(11)9,*2-9)<M5(11)4).)<L)07(0)*6}U*)46~5/,(4,*1)/,B32A(1}G**F>(,B3G-0A()\
.})((((((qc)0)*7((6X)()*)0)/6}8*)/)/)*7((6}E*)/})(((((((8)/)*7((6X)0,B32A(1}e**F>(,B3G-0A().}H(((c)0)*7((6W)()\
*)0)/6~c*)/)/)*7((6~w)/}H(((8)/)*7((6W)0,B32A(1}a**9F)908).)/L31)<)4,0k-;=,.=3@)/,0G35/8,(3.)*08/8)<08)().)1L2\
3I,(34/8)I)0)4);=,.=27(()/L23?.8.8.8.8)5I4(...*.1):)?7((D((;.1):)?Y((h((;*1):,()?,()/,*6}a*1)/):23:)4,*2-4)<M5\
(11).,*2-.)*M5(11)0)@230)9,*G-95(111}P**4F,0)0=-908)4,()9}(1(1)().,/=239,F)0=-.,F}:3:)(30/8)4)07(()/{):n,.=2-<\
)<7((,*2D(()0,:2-0)9H5(1,(30,().G3<,(3./8)4).,.=2-?7((3@)?)0D(()0)@230).,*2-.)<M5(1/8)4)(7(()/{):n,.=2-.).7((-\
.,*2D(()*).,/=2)(Y((h(()(,:2-()9H5(11~v.*9F,*3<,*3:).08)(,0239/8)9)4,.=27(():L3:)4,*2-4).M5(11).,*2-4)(7((-9H0\
8)(,023?/8)?)4,.=27(()<L3<)4,*2-4)9M5(11)()(7(}u-4,*2D(}u)().,.=2-97(03?)(7(})3@)()4,oL2-.T(h(}6*).)<D(B*).)/,\
*{,*2)/)0,.kC-4D(x).)0D(~W).)<D(=).)?D(}=).)@,;tD(L).):D(~9).)/D(}r).)*D(}5).,(D(}?*)9)4D(0)()(7(~0,:k,5,1)0C2\
D(}))(6+.).,q(21}f4/\\F/Q*x)(3;)*35>(,_)G-4A().08)/,0M3I)/,Jt3J).3?/8);,(,<):s,B:).):G-()(,B:}3C-*)46~T.,B:,*)?\
)?,*}2C-0)0,B:}3C31)(}8->+R)>})((((((E}0u+-*3))4)*,.=23*)43(/8)()(+(((-3>.+5(*./6KWX049<R]ba>/+E*--)))-))+}J*+\
}z+N*+g*>0+E*)3>.+5:?@1PjZC;5IJ\\df`>/+E*-3))>;+E*--)3)-+}J*+}z+N*+g*>0+E*+5(*./:?@16KWXPjZC+1(())>P+E*3))(,62-\
()*H5(1)5)/):L230,(39.8)IO08/8)07((3()0)0)4)9,.=27((,.=2-*7((D(()*)(D(()0,0230)9,*2-9)1M5(;.1(1/8)0)4)9,.=27((\
)/L23@,63*,(3()J08/8)4)()02-<+(((+1(u))<)()@2-(+(((+1(()()4+((u)+1(()*-(,62-*)/}25(11)/)(,0},-*}308/8)()02-<7(\
(36)<)()@2-(7((D(()()6D(()*-(,02-*)/}25(11)()/H08/8)()02-*}*((3<)*)()@2-*}*((}^(()*)<}^(()(,*2-()/M5(11)/)0230\
)9,*2-9)1M5(11)?,B:G3?):,B:2-:).H5(11)4,_)2A(1U?/fF/Q9z>(,v~:.G-.A(.8)(7((-47(0}*(B:-:,:k08)4,()(,:2-4,:).,_~(\
*26}h*)(7((,*)4,:).,_}V26}h*T*3A)(7(0T.T*).,_~+(2-/6}K.)/)4,_()*6i.)(7(:O5*/8.8)l}9,/=-9).,_}V22Y(().,_~(*2)92\
-?Y((-7}S->T*x-^)A}<08)>TeeeeJ~\\08)*)92-/Y((3>T(3V)^3A;.1)>TF~:)^~T3V)^3A1.8)Vr-<)0},,*nO08)(7(0T.T().,_~+(2-/\
6}K.)/)4,_().,_626i.)*)92-/Y((3>)?Y((37;*1)*)92-/Y((3>)<O5()0)VT(}<},30T(3V;*1)VT()>).,_62)92Y(()A~T)Vzx-^)>}X\
C)^x3>,*301)/)AT(}<0z)>)A~T4)>1)7xh(()lT*x-l)4}L((}X5(1;*1):,0k30.8)(7((,.6}8/-?08).,*D(}Q~(*).T*h(i~(*).T*h(}\
+~(*).,}f~(*2,(,A}(1(;*1).,}+~(*2)(,:2,}.}(@((1)*).)0C39)(7((,().,}+~(*2-0,0).,_}V26}h*)(7((,*)0,0).,_626}h*.F\
,(-0).7(}+~(*,/2,xn-<O5(Z/8).,_~+(2)/,*{,oL2-4)/,.=-@).,_622+((().,_}V2)@2+(((+~7*>.+5(*./6KWX049<R]ba>/+E*>`+\
E*-)+1(()4>`))+}J*-3+1(6)4>}R.)))3>}K.+N*+}z+N*+g*))>}Y.+~B+}3-)+1())0))+;((((((((((((((((+~B+}\\*,(M},30)/,.2-\
/)<H5(1,()0,*nO5(Z)(7(0T.T().,_~(*2-/6}K.)/)(,:2,)).,_~l*26i.,*134)(7(0T.T*).,_~(*2-/6}K.)/)(,:2,))96i.)(7(:-<\
O5(,(3//8).,_~+(2,()/)?C-@,*{,oL230)9)/,.=-12-;+(((-3>.+5:?@1PjZC;5IJ\\df`>/+E*3))3>.+5(*./6KWX049<R]ba>/+E*33)\
408)))0+((r).,_~l*2)12+(((-->.+5:?@1PjZC;5IJ\\df`>/+E*+N*+E*3))3)0+(())->.+5(*./6KWX049<R]ba>/+E*+N*+E*331);)3)\
0+((()3>Z+E*)0+((6+N*+}z+N*+g*>0+E*)))0+((o))>Z+E*)0+((8+N*+}z+N*+g*>0+E*+5(*./:?@16KWXPjZC).,_}V2)@,.=2+(((+p\
*+1(()/,02-/)<H5(11):,/}208).)(7(:):)*6F1).,v~:.2A(,(1}I*/F>(,v}M*G-.A()(7((,()(,:2-0,0).,i}6*26}h*)(7(0-/7(0,\
*M08)/)0).,}+}A(2-/6~b.1)/).,i}6*2)(7(:).6~M.)().)*6~X/).,v}M*2A(1~*4/fF0Q4z)(Y(73^)(7(R-/O08)*)^T)}+}9)(7((6/\
)*,_62)(7(7)(7((6/J1)(Y()3V)(7((3..8)(7(o-008).O5*)/Y((3A,(3(/8)*)(,.=-/2-4)A)/)02}L((x)Vz)^x-l}7(_6)4)lT)}+}7\
(()(,*2-().M5(1;*1)*).,.=230.8.8).)(7(6k08)VT*}<5*).,0H5*)*,623.)^+W3)/8)*)/+((())+}U*-3)/+((6))+}U*--+5(*./:?\
@16KWXPjZC+1(_6)*)3)-+5049<;5IJR]ba\\df`+1(()/,)23/).-(3*)(,62-.)0}25(1;.1).O5.)V}9-.,?=,F}:34).+K>j+~>*33).,.=\
+K3-)(7(P3./8)/Y(()Vz)^x3l.8.8.8)VT}iee/}u08)4)l}9-(t5*1T(3A).7((5*,(3(;.1)(+K)3+p*3))*).7((,.=239)lT)}+}9+K3>\
)*3(/8)())+1(_6)()>+1(()))-+p*3))(,62-()9H5(1).7((3(;*1/8)*)A}9,.=2-()A)Vz)lx-7}7(_6)()7T)}+}7(()AT*x-A).7((-(\
s}X5(11)/,:23/).,023.)*)(,.=2-*)0H5(1;.1)*3(1)()0}35(/8)()/Y(()Vz)^x-A}7(_6)()AT)}+}7(()/,:23/)(,02-()0H5(111~\
60.dF5Q).08/8)()9,.=-/2-0+(((3Y)*)/2-/+(((3A)/,E62-<+(((33)/+((o3V)/,q62-:+(((3-)/+(()3^)/,v62-?+(((3>)/+((63l\
)/,_62-@+(((37,(34/8)3)4,~`}J~xg~DL+K-))0+((o+p*+|)V>}y*+~i*-3)V>}y*+~P*-y+5049<;5IJR]ba\\df`+|3V)-)))0+(()+p*+\
|)^>}y*+~i*--)^>}y*+~P*-m+5049<;5IJR]ba\\df`+|3^)>)))0+((6+p*+|)l>}y*+~i*->)l>}y*+~P*-}-+5049<;5IJR]ba\\df`+|3l)\
3)y+5(*./:?@16KWXPjZC33)-)m+5(*./:?@16KWXPjZC3-)>)}-+5(*./:?@16KWXPjZC3>)7)))Y+p*+|)A>}y*+~i*-))A>}y*+~P*-7+50\
49<;5IJR]ba\\df`+|3A)))7+5(*./:?@16KWXPjZC-)37)4,*2-4,@M5(1)/)A+1(()@))+1(()?)>+1(()/)l+1(6):)-+1(()/)^+1())<)3\
+1(()/)V+1(o)9,62-9).H5(111}U0.dFJQ).08/8)()9,.=-/2-4+(((3y)*)/2-/+(((3A)4,_62+(((3m)/,v}V2-<+(((33)/,i32-:+((\
(3))/,v62-?+(((3-)/+((63V)/,_}V2-@+(((3>)/,B32-1+(((3^)/,_62-;+(((37,(30/8)3)V>}[*+~i*-3)V>}[*+~P*-l+5049<;5IJ\
R]ba\\df`+|)-))>}~*+~i*--))>}~*+~P*-)+5049<;5IJR]ba\\df`+|)0,~`}J~xg~DL+K-}*)4+((6+p*+|3V)-))+5(*./:?@16KWXPjZC3\
-)3)l+5(*./:?@16KWXPjZC33)^>}~*+~P*3l)^>}~*+~i*3Y)>)A>}[*+~i*->)A>}[*+~P*-}W+5049<;5IJR]ba\\df`+|)0,~:~x~H~eQL+\
K-))m+p*+|3^)7)Y)l+5049<;5IJR]ba\\df`+|)}*)y+p*+|3A)))4,v62+(((+p*+|3))>)}W+5(*./:?@16KWXPjZC3>)Y)l+5(*./:?@16K\
WXPjZC37)0,*2-0,@M5(1)/)A+1(()@)>+1(()1)^+1(();)7+1(()<)3+1(():))+1(()?)-+1(()/)V+1(6)9,:2-9).H5(111}U/.dF;Q)(\
7(67(()(7(:-4)(7(0L}I3:)*).M08)4,q(L31/8)*3/)(7(6,}+.2-9)4):L,4=2+((63>):,9=3;)4,9=35)93<)43@/8)/)4,4=2-0)/+((\
()0+(((-A)<+(((-V+N*)0+((6-^)<+((6--+N*+g*-l)/)52-?+(((-7)9+(((-Y+N*)?+((6-))9+((6-3+N*+g*-y+E*-m>Z+N*+g*+1(()\
0)/+((6)V)^+N*)A)-+N*+E*--)Y))+N*)7)3+N*+E*-)+E*-3>Z+N*+g*+1(6)/)m)/+(((+E*+1(()/)3)/+((6+E*+1(6)?)>)-))+g*+N*\
-))0+(((+E*+1(()?)0+((6)>)l)y+g*+N*-3+g*+1(6)0)0+((())+g*+1(()0)3)0+((6+E*+1(6)/,)23/)9);239)<):,4=23<)@,*G-@5\
(1)*)12-*).M5(111}U/.dF;Q)(7(67(()(7(:-4)(7(0L}I3:)*).M08)4,q(L31/8)*3/)(7(6,}+.2-9)4):L,4=2+((63>):,9=3;)4,9=\
35)93<)43@/8)/)4,4=2-0)/+((()0+(((-A)<+(((-V+U*)0+((6-^)<+((6--+U*+[*-l)/)52-?+(((-7)9+(((-Y+U*)?+((6-))9+((6-\
3+U*+[*-y+S*-m>}`+U*+[*+1(()0)/+((6)V)^+U*)A)-+U*+S*--)Y))+U*)7)3+U*+S*-)+S*-3>}`+U*+[*+1(6)/)m)/+(((+S*+1(()/\
)3)/+((6+S*+1(6)?)>)-))+[*+U*-))0+(((+S*+1(()?)0+((6)>)l)y+[*+U*-3+[*+1(6)0)0+((())+[*+1(()0)3)0+((6+S*+1(6)/,\
)23/)9);239)<):,4=23<)@,*G-@5(1)*)12-*).M5(111~:<.dFdQ)(7(67(()(7(:-4)(7(0L}I31)*).M08)4,u*L35/8)*30)(7(63/)4,\
(~B08)/,}+.2-;)4)1L,4=2-9+(((3A);)1,*=-I)4L,4=2-/+((63V)/+(((3^)1,.=3J)1,/L36)0)4,4=23<)0)4,9=23:)0)4,q(L23?)0\
)4,<=23@)9+((6-Y+}t*3~a,(39/8)0+(((3y)0)0+((6-}`);)9)IL,4=2-/+(((-}w):+((6-}N+U*):+(((-}L)/+((6-)+U*+S*-D);)9)\
6L,4=2-/+(((-h)?+((6-}.+U*)?+(((-l)/+((6-3+U*+S*-}1+S*-o);)9)1L,4=2-/+(((-}^)<+((6-7+U*)<+(((-m)/+((6--+U*+S*-\
~A);)9)JL,4=2-/+(((-}-)@+((6-}*+U*)@+(((-}W)/+((6->+U*+S*-}Z+S*-}V+S*+S*+1(6)0)y)}L)}w+U*)}N))+U*+[*-))l)h+U*)\
}.)3+U*+[*-3+S*-l)m)}^+U*)7)-+U*+[*--)}W)}-+U*)}*)>+U*+[*->+S*-7+S*+S*+1(()<)^)o+U*)}`)A)}V+U*+S*+S*-m)-)>+[*-\
}-)~a+U*)V)))3+[*-}*+U*+[*-)+[*+1(6)<)^)l+U*)y)A)7+U*+S*+S*-3)V)D)}1+[*-}W+U*)Y)~A)}Z+[*--+U*+S*->+[*+1(()@)))\
m+S*+1(6)@)>)3+S*+1(():)V)}-+U*)Y)}*+U*+[*-))A)o+U*)}`)^)}V+U*+S*+S*-3+S*+1(6):)Y)}W+U*)V)-+U*+[*--)A)l+U*)y)^\
)7+U*+S*+S*->+S*+1(()?)3))+[*+1(6)?)>)-+[*+1(()@,)23@)?,)23?):,)23:)<,)23<)0,)230)9,*2-9)4M5(11)*)52-*).M5(111\
~:<.dFdQ)(7(67(()(7(:-4)(7(0L}I31)*).M08)4,u*L35/8)*30)(7(63/)4,(~B08)/,}+.2-;)4)1L,4=2-9+(((3A);)1,*=-I)4L,4=\
2-/+((63V)/+(((3^)1,.=3J)1,/L36)0)4,4=23<)0)4,9=23:)0)4,q(L23?)0)4,<=23@)9+((6-Y+~.*3}w,(39/8)0+(((3y)0)0+((6-\
}`);)9)IL,4=2-/+(((-}N):+((6-}L+N*):+(((-D)/+((6-)+N*+E*-h);)9)6L,4=2-/+(((-}.)?+((6-}1+N*)?+(((-l)/+((6-3+N*+\
E*-~a+E*-o);)9)1L,4=2-/+(((-}^)<+((6-7+N*)<+(((-m)/+((6--+N*+E*-~A);)9)JL,4=2-/+(((-}-)@+((6-}*+N*)@+(((-}W)/+\
((6->+N*+E*-}Z+E*-}V+E*+E*+1(6)0)y)D)}N+N*)}L))+N*+g*-))l)}.+N*)}1)3+N*+g*-3+E*-l)m)}^+N*)7)-+N*+g*--)}W)}-+N*\
)}*)>+N*+g*->+E*-7+E*+E*+1(()<)^)o+N*)}`)A)}V+N*+E*+E*-m)-)>+g*-}-)}w+N*)V)))3+g*-}*+N*+g*-)+g*+1(6)<)^)l+N*)y\
)A)7+N*+E*+E*-3)V)h)~a+g*-}W+N*)Y)~A)}Z+g*--+N*+E*->+g*+1(()@)))m+E*+1(6)@)>)3+E*+1(():)V)}-+N*)Y)}*+N*+g*-))A\
)o+N*)}`)^)}V+N*+E*+E*-3+E*+1(6):)Y)}W+N*)V)-+N*+g*--)A)l+N*)y)^)7+N*+E*+E*->+E*+1(()?)3))+g*+1(6)?)>)-+g*+1((\
)@,)23@)?,)23?):,)23:)<,)23<)0,)230)9,*2-9)4M5(11)*)52-*).M5(111~74.dFIQ>(,BPG-<A()(7(6-/7(()(7(:-:)(7(0-1L-;}\
I36)*).M08)/,}+.235)(7(;3K,():G3W)<)1,4=,8n23I/8,(3?):08/8)*)?,4=2-9);,4=230)5)?)6L-J)1L,4=23/)<3(,()JG,4=3X)9\
+(((-V33)9+((6-^3-)53@)934/8)()@)J,4=2-@+((6-))4):,4=-R2-4+(((->+N*)@+(((-A)4+((6-l+N*+E*-7)/)X2-/+((6-Y)0)W,4\
=-]2-0+(((-y+N*)/+(((-m)0+((6-}-+N*+E*-}*+g*+1(o)()A)>+N*)))l+N*+g*-))m)y+N*)Y)}-+N*+g*->+g*+1())()7)}*+E*-A+1\
(6)()))>+E*-)+1(()-)A+E*3-)3))+E*33)(,8G-()IM5(1)9)-+1(6)9)3+1(()K3//8)<3(+;((((((((((((((((-33-)V3))^3>/8)-)(\
+((o)/+@(:-A+N*+E*3-)3)(+(())A+N*+E*33)>)(+((6)/+@((-A+N*+E*3>)))(+((()A+N*+E*3))/,623/)(,8G-()IM5(1)0)>)3+g*+\
1(6)0)))-+E*+1(()4)>)3+E*+1(6)4)))-+g*+1(()0)R230)4)]2-4)9M5(1)?,*2-?):M5(11)*);,4=2-*).M5(11)<,BP2A(1~74.dFIQ\
>(,BPG-<A()(7(6-/7(()(7(:-:)(7(0-1L-;}I36)*).M08)/,}+.235)(7(;3K,():G3W)<)1,4=,8n23I/8,(3?):08/8)*)?,4=2-9);,4\
=230)5)?)6L-J)1L,4=23/)<3(,()JG,4=3X)9+(((-V33)9+((6-^3-)53@)934/8)()@)J,4=2-@+((6-))4):,4=-R2-4+(((->+U*)@+((\
(-A)4+((6-l+U*+S*-7)/)X2-/+((6-Y)0)W,4=-]2-0+(((-y+U*)/+(((-m)0+((6-}-+U*+S*-}*+[*+1(o)()A)>+U*)))l+U*+[*-))m)\
y+U*)Y)}-+U*+[*->+[*+1())()7)}*+S*-A+1(6)()))>+S*-)+1(()-)A+S*3-)3))+S*33)(,8G-()IM5(1)9)-+1(6)9)3+1(()K3//8)<\
3(+;((((((((((((((((-33-)V3))^3>/8)-)(+((o)/+?(0-A+U*+S*3-)3)(+(())A+U*+S*33)>)(+((6)/+?((-A+U*+S*3>)))(+((()A\
+U*+S*3))/,:23/)(,8G-()IM5(1)0)>)3+[*+1(6)0)))-+S*+1(()4)>)3+S*+1(6)4)))-+[*+1(()0)R230)4)]2-4)9M5(1)?,*2-?):M\
5(11)*);,4=2-*).M5(11)<,BP2A(1}y**/F.8)*,:}308).O5*)97((3<)97(03:)07((3?)07(030,(39/8)()*)/)0)9L,/=2)?)4)9):L,\
/=2)<6~?*)9,*2-9).M5(1;*1)*O5()97(03<)97((3:)07(03?)07((30,(39/8)().)/)0)9L,/=2)?)4)9):L,/=2)<6~?*)9,*2-9)*M5(\
111}y**/F.8)*,:}308).O5*)97((3<)97(03:)07((3?)07(030,(39/8)()*)/)0)9L,.=2)?)4)9):L,.=2)<6}+*)9,*2-9).M5(1;*1)*\
O5()97(03<)97((3:)07(03?)07((30,(39/8)().)/)0)9L,.=2)?)4)9):L,.=2)<6}+*)9,*2-9)*M5(111}6**0F)008/8)(7(0).)(7(R\
)<L2)(7()6}O*,(3:.8)(7(;O5()/)<23?,(39/8)()*)9)?2)(7())(7(6)9L2)46~M/)9,*2-9)(7(;-:}35*)<)92)0H5(11)<):2-<)0H5\
(111}=*0F)(7(:08)(7(R)(7(6L)(7(;,(M=34)(7())(7(\\L)(7(P,(M=-9,/=30/8)008).)/)9L,/=2)*)/)4L,/=2)0}(@((1)/,*2-/)(\
7(:H5(111}=*0F)(7(:08)(7(R)(7(6L)(7(;,(M=34)(7())(7(\\L)(7(P,(M=-9,.=30/8)008).)/)9L,.=2)*)/)4L,.=2)0}(@((1)/,*\
2-/)(7(:H5(111~^0*RF>(,82-/A()(7(:08)(7(0-0,*{,*2)0)(7(;-0,.kC-@)(7(6-5)@)@)5tC-IG3K/8.8)(7(}.08)(7(R-<O5*,.,*\
)0C31,.,*)(7(P-:C3;,(3?)<):,(M-W=3X)<)0,(M-:=3R)K):=,/=3J)(7(o30)I):=,/=3]/8)/)RD(}Z)/)1D(}.)(7(}.39)(7(}N34)/\
)1D(}N)/)4D(o)/)/Y(}.h(P)/)/Y(oh(6)1)<)?G-4)0)0)4tC-0)I)*)?):=,/=2)/,P2)9)/,626U*,(39)008/8)(7(}.)(7(}N)9L,/=2\
34.8)@)5}25()JO5()4)]2,()J}(1(1)()4).)4)<,*kC6~P.)9,*2-9)0M5(11)<,*k5.)(7(}.39)(7(\\34)(7(}N3b)/);D(}-)/)bD(7)/\
)XD(A)/);D())/)/Y(7h(:)/)/Y()h(();)0)4)9)/,:2).)?)W=,/=2)/6U*)(7(o-0)?2-?)<H5(1;*1)()*).6~P.1).)(7())(7(\\L)(7(\
P,(M=,/=23.)*)(7(R)(7(6L)(7(;-0,(M=,/=23*)6,*2-6)(7(:H5(11)/,8GA(1~^0*RF>(,82-/A()(7(:08)(7(0-0,*{,*2)0)(7(;-0\
,.kC-@)(7(6-5)@)@)5tC-IG3K/8.8)(7(}.08)(7(R-<O5*,.,*)0C31,.,*)(7(P-:C3;,(3?)<):,(M-W=3X)<)0,(M-:=3R)K):=,.=3J)\
(7(o30)I):=,.=3]/8)/)RD(}Z)/)1D(}.)(7(}.39)(7(}N34)/)1D(}N)/)4D(o)/)/Y(}.h(P)/)/Y(oh(6)1)<)?G-4)0)0)4tC-0)I)*)\
?):=,.=2)/,P2)9)/,626}F*,(39)008/8)(7(}.)(7(}N)9L,.=234.8)@)5}25()JO5()4)]2,()J}(1(1)()4).)4)<,*kC6~i.)9,*2-9)\
0M5(11)<,*k5.)(7(}.39)(7(\\34)(7(}N3b)/);D(}-)/)bD(7)/)XD(A)/);D())/)/Y(7h(:)/)/Y()h(();)0)4)9)/,:2).)?)W=,.=2)\
/6}F*)(7(o-0)?2-?)<H5(1;*1)()*).6~i.1).)(7())(7(\\L)(7(P,(M=,.=23.)*)(7(R)(7(6L)(7(;-0,(M=,.=23*)6,*2-6)(7(:H5(\
11)/,8GA(1}q**@F)(7(030)(7(R-4)(7(6L)(7(;,(M=3/.8)*).k5()/)(7(:L,/=-9O5().)*)9}(@((1)(7(:-:08)4,*=-*)0,*{L30)*\
)/)*)/HC34,(39)/,/=3?/8)408)(}*(0,*nO)/)0tn3@).)0,/=231,(3*/8).)*,/=-<2-;)(m(7);m((}R}1(()@08)<)12-<)(m(7)<m((\
}R}1((1)*,*2-*)4M5(11).)?23.)9,*2-9):M5(111}O*.@F*}S)(7(030)(7(R-4)(7(6L)(7(;,(M=3/.8)*).k5()/)(7(:L,.=-9O5().\
)*)9}(@((1)(7(:-:08)4,*=-*)0,*{L30)*)/)*)/HC34,(39)/,.=3?/8)408)(}*(0,*nO)/)0tn3@).)0,.=231)(m(7}l35,(3*/8).)*\
,.=-<2-;);y(()5}M}.(()@08)<)12-<)<y(()5}M}.((1)*,*2-*)4M5(11).)?23.)9,*2-9):M5(111}8**4F)(7(()(7(6)*)(7(:)(7(;\
K(()(7(P)(7(:-*)*)(7(RK((,*{-<,*2-4,/=30)(7(0,*G3/,(3*/8).)(7(()*L,/=239)008)9)(7(:)*)4L,/=2)0}(@((1)*)/H08)(7\
(:)/)4L,/=2,:2)<)0)926}C1)*,*2-*)/,*G-/}25(1).,(D(01}8**4F)(7(()(7(6)*)(7(:)(7(;K(()(7(P)(7(:-*)*)(7(RK((,*{-<\
,*2-4,0=30)(7(0,*G3/,(3*/8).)(7(()*L,0=239)008)9)(7(:)*)4L,0=2)0}(@((1)*)/H08)(7(:)/)4L,0=2,62)<)0)926}r1)*,*2\
-*)/,*G-/}25(1).T(h(:1~1*.:F*}S)(7(0,*G30)(7((,*{-?,*2-<,/=34/8)*)(7(()/L,/=239)408)(7(:)/)<L,/=2)9)4}(@((1)/)\
0M08)9)(7((,/=2-@y(031)(7(:)0)<L,/=2-:)@y((}.(():)1}?}.(0)4)92)?):,:26}C)/,*2-/)0,*G-0}25*11)(7(:-*,(D(0)(7(6)\
*)*)(7(;K(()(7(P)(7(:).)(7(RK((1~1*.:F*x)(7(0,*G30)(7((,*{-?,*2-<,0=34/8)*)(7(()/L,0=239)408)(7(:)/)<L,0=2)9)4\
}(@((1)/)0M08)9)(7((,0=2-@m(:31)(7(:)0)<L,0=2-:)@m((}1(():)1}x}1(:)4)92)?):,626}r)/,*2-/)0,*G-0}25*11)(7(:-*T(\
h(:)(7(6)*)*)(7(;K(()(7(P)(7(:).)(7(RK((1o()(7(:)*)(7((-*).)*C-*)(7(0K(()(7(6)*).)(7(;K((1}{*.x)(7(:)*).)(7(0K\
(()().).6~A).m(:3/).T(h(:).)/).m((-0u}1(().)(7((,0=2-(T(h(:)()0)/~*}1((1}{*.}S)(7(:)*).)(7(0K(()().).6}Z).y(03\
/).,(D(0).)/).y((-0~E}.(().)(7((,/=2-(,(D(0)()0)/~)}.((1}5*.x)*)(7((,0=2m((3/)*m((30)()*).6~A).)0})((((((qc}R-\
0)/})((((((qc}R-/~*}1(:).)0)/u}1(()(7(:).).)(7(0K((1}u*.}S)*)(7((,/=2y((3/)*y((30)()*).6}Z).)0}H(((c}M-0)/}H((\
(c}M-/~)}.(0).)0)/~E}.(()(7(:).).)(7(0K((1Q*0F.8)(7(S*-/O5()/O5().,()/}(1(1)(7(}@*08)(,}c*230)(,}q/234,(3//8)0\
)/,/=2-97(0)*)4)/,.=27((-*).)*C-*)97((K(()/,*2-/)(7(}@*H5(111~***4F,*3.,*3/)*7((-408)*,0239,(3*/8)9)*,.=27((-0\
).L3.)/,*n08)0)/)0,*nO)/)0H},-0C3/,*).)0C3.1)*,*2-*)4M5(11)(TFh(:)().D(()()/,*2,*{D(0)/,*n08)().)/L-*D(:)()*).\
2D(;11~8./dF.Q9}S)(,623<)(,:234)(7(E93/)(7((39/8)47((3:)4)/)0,4=2-?)?.F)0O08)(7(P;*1)<)06~,*1)*)0,0=2):K0()(7(\
6)02-0)(7(;M5(1)(,}D/2)(,72)(7(0,()/)/)9,0=-0,}5n2-*6~d.)/)/+((6)(+?(A-)+U*-3+1(6)/)))/+(((+U*-)+1(()*)))3+[*-\
)>}W+U*+1(6)*))>}*+U*+1(()().)(7(}@9K.()/+((63))/+(((33).,(D(0).)3))+S*-)+`(--))+`.->~E-A))+`*-V))+`/-^~E-l~E}\
.(().)9,/=2-()^)V~)}.(0)()-)>~)}.(().)02-(,(D(0)()A)l~)}.((1}]./dF/Q4}S)*)(7((-/,/=2-0y((3>)0y(03A)*)/,0=-02y(\
(3V)(7(E93/)*y((3^)()*)(7(}@9K.()/)^)V~E-l)>)>~E->~E+X)^)V~)-V)A)A~E-A~)+)*)l)>~)+).)V)A~E+)/-))/)0,}5n2-*+(((\
>}*+U*)*+((6>}W+U*+S*-3+[*)(y(A}H(((c}M+X--+U*+1(6)/)))3+S*)-+U*+1(()(,}D/2)(,72)(7(0,*)/)*6~d.)(,6234)(,:230,\
(3*/8)07((39)0)/)*,4=2-<)<.F)*O08)(7(P;*1)4)*6~,*1).)*,0=2)9K0()(7(6)*2-*)(7(;M5(11}p**9F)(,6234)(,:230/8)07((\
39)0).)/,4=-<2-:):.F)/O08)(7(P;*1)4)/6~,*1)*)<2)9K0()(7(6)/2-/)(7(;M5(1)(,72,()(7(0,().).)(7((,<=26~d.)().)(7(\
}D/K.(1}h**9F)(,6234)(,:230/8)07((39)0).)/,4=-<2-:):.F)/O08)(7(P;*1)4)/6v*1)*)<2)9K0()(7(6)/2-/)(7(;M5(1)(,o2)\
(7(0).).)(7((,9=26}\\.)().)(7(}80K.(1~b**4F)(7(}E/30)(7((3/)()*)(7(u/K.()(,;2)(7(:)(7(}[/6~b/)/08)(,}E/234,(3*/\
8)(7(}Y/39)()..F)*O08)(7(}4/;*1)4)*6~,*1)*)0)/)*G-<)0)<HC)9K0()*)02-*)/H5(111~b**4F)(7(}E/30)(7((3/)()*)(7(u/K\
.()(,;2)(7(:)(7(}[/6}?/)/08)(,}E/234,(3*/8)(7(}Y/39)()..F)*O08)(7(}4/;*1)4)*6v*1)*)0)/)*G-<)0)<HC)9K0()*)02-*)\
/H5(111u**4F)(7(:-.08)(,}}<23/)(7(}Y<30/8)/)*,.=-42)0)427((D(()*,*2-*).M5(11.8)(7(0,.M5()(7(P,.H5()(,v(230)(,}\
}<23/,(3.,*3*/8)(7((7(;)/)0).,}.L27(()/6~v.Z)*-.,*2-*)(7(PH5(111}U*.9F*z>(,u6G-9A()*7((-<08)*,0234)(,:23:/8):)\
4)0,.=27((,/=2-?)?Y((-@T*xh(()9)0,/=2)@h(()0,*2-0)<M5(11)(7((34>(,)G-0A()0)4+(((+1(:)0)4Y(6h(P)0,P2)0,:2)9)/)<\
6}G)0,)2A()(7(().)/)*7((,.=).,:k).,~4n,0k},{6~b*)9,u62A(1}[***F>(,)G-9A().,:k).,~4n,0k},3..8)(7(P,.k08)9>4+1((\
)9)*).C,*,~K*)()/}9).=)0).=)46}9/;*1)9)(+(((+1(()9)(Y(6h(6)9,62)9)/).s}h-/T.}+)4)0).=-*)/}9,/n-(2,/2,.{6~?.)(O\
5()*,.=-*O5()4)4)(,.=2)*}(@((1)9,)2A(1}j**F>(,)G-9A()(}*(B:3()9,(D(\\)9)0D(P)9)/,02D(R)9)*D(6)9)9Y(Ph(:)9)9Y(6h\
(()0)()4)9,:2).)96}c.)9,)2A(1~2**/F>(,u3G-0A()0,(D(;)*7((34)0T}dBBB6h(R)0,.,*).,:k).,~4n,0k},-9CD(\\)0)4,*=)9{D\
(6)()*).)/6}d.)0,;2-4)/)0,)2-*6}^)(7(().)*)07(66R)4)*)/6}1)0,u32A(1~b**0F>(,B3G-0A()*7((-/,*=)/)*7(;}=G34)*7(0\
-9)*7(:L3/.8)9,.}308)()4)/,*=)06}h.)*)0).6}^;*1)()4)/).6}h.)()*7(;)42)/).,_626}h.1)(7(()(7(0).)/6R)0,B32A(1}-(\
)(7(()(,:2)(7(0)*s).)/6~T.)(7(()(7(0)/).6~b*1}c*.CF*Q>(,B3G-4A()008).+W>}m*+}U*3)/8,(39)0,B0)0)0,B0}3C,}O<n)0,\
:H-?C-<08/8)4,B*2)9,/=2-:))>}0*+}U*+1(o):))>_*+}U*+1()):))>~O*+}U*+1(6):))+1(())>}A*+}U*3))9,:2-9)<H5(11)()*)4\
,B*2)4)/)?C)<6}G.8)0,<t5()0,0=-9O5()/)4)9}(@((1)/)<,0=23/)0)<G-05(11)4,B32A(1~h**<F).)(7(().,}@.L27(}(*-/).)/H\
C-4).)/).)/tC-9H08).,*23./8)(7((-<)4,}@.L2-07((,xn,0k08).)(7(0-/)07(:-:,/=-?2-07(0M0F)0)()*)<):,}@.L2)07((,(,(\
6~-.D(()(7(04)/1)?2).D(01)4,*2-4)9M5(111}:*0F>(,6G-*A()*,~c*D(;/8.8)(7(:O08,(3/;*1)()*7(;K9(-/O5*11)(7((08)(,}\
+/230/8)0).,}@.L27((6B/).,*2-.)(7((H5(11)*,62A()/1~C..F.z.8)(7((O08T*3/;*1)(,023.T*3//8).)*,.=2}L((-0)/zTF)/~3\
)0~3}R})((((((q}H}sC3/)*,*2-*)(7((H5(11)/1~/0*@F>(,B/G-.A().)(,72D(:)(}L((,:6~/.3/).,(D(R).)*D(6).)/D(;)/0F)(7\
((,/=-*08)/,()*}(1(1.8)(7((O5().,)23:/8).,P2).7(:)0,}@.L2,}@.}(@(().7()39).7(;34,(3/).7(\\-*08/8):)/,.=2-<)4)<7\
((,/=27((D(()/,*2-/)*M5(11).,(D(=.8.8).7(P-/,?k08).,:2,1)06}+.;*1)/,xn,0M5()4)9,()*C,/=234,F,z)/,0k-?C)*23<,(3\
*).7(A39.8.8)/,9k5().,:2-@,;).,P2-1)47((,()<6~-.3*)/,<k08)@,C)1)*)9,(6~-.39;*1)?5*1)4).,:2,5).,P2)47(()9)<6~-.\
D((1).7(;)0,/=2)*D((;*1).7(63*).7(RO08).)*).,P26~T/D(R).7(P3/1).7(;)0,/=2)*7((7((,*GD(()/,:M5().,:2,@)06}+.1)0\
,*2-0)(7((-*H5(1)*O5()(,}6*230,(3//8)0)/,}@.L-427((08).7(;)/,/=2-*).,:2,/).7(:)42)*7((,(,(6~-.D(()(7((3*1)/,*2\
-/)*H5(11).7(;6~5/).7(R4,*1).,B/2A(1}{*0F)(7((6}T/-/08).,:230)(,:234/8)4)/,*G-/,_6L-92,0)*)0)926B*)/5(11).)(7(\
(D(().)*7((D(01-().)(7((D(().)*7((D(0)()*).,:26~<*1}K**/F>(,B}A(G-/A().)(7((D(().)*7((D(0.8)()*,.).,:2-.6}P.5(\
)(7((6}v/30)(7(0)*7((k0F)(,:24)()*)/6~<*)/13()*).6~x*)07(:-408)().)*7(()*Y(:)4K;(;*1)().)*7(()07(;K((1)/,B}A(2\
A(1~/**.F>(,v}A(G-0A()0).D(}ET)0T*h(uT)0,(D(}fT)0).D(}QT)0,}k}A(2,(,A}(1()(7((34)/).D(0)/)4D((.8.8)45()(7(0,*M\
5()(7(}D634)(7(:)0)*D(;)0,(D(:)0T(h(()4)0,.)/,:2).6v.;*1)/,:2-4,().6/)/,}D62)*,*).6~;*)(7((6}v/7(;3*).)(7(0k0F\
)(,:24)()0,}Q}A(2)0,62-(6~<*)(1)4).)*K((1)0,v}A(2A(1}d0.1F*z>(,B}6*G-9A(.8)()*).,_(k-:-@)/6}P.5(.8)(7((,=nO5()\
()*6~y.O5()*7(6O5*,.,*):C3:)(,}D}V231)(,}+323?)(,}D623;)(,:235)*7(P30,(3./8)9)5).,()(7(0,*MC,.=-427((D(BT)9)4)\
;27((D(}6T)9)4)?27((D(}+T)9)4)127((D(}?T)*Y(7)*7(R).,/=2Y((x3J)0).,.=-I27((30>(,}4)G-<A()<)9,B}A(2-47(:D(u))<)\
47(;D(}Y))<)47((D(}E))<)47(0D(}k))4)<,u)2)J,/):Gs}+)<):)J}9L,/n-4)0):L-02,/2,.{6~?.)0,.=-008)/)<)4,.=},)0}(@((\
1)<,}4)2A()/)*7(P-0)I27(()@=,.=23/).,*2-.)*7(6H5(1;*1)*)96~x*)(7((6}v/7(63:)(7(0-0)*7((k0F)(,:24)()*)9,B}A(2-(\
6~<*)*7((30)(1)9)0)*Y(:).)/):K@(1)9,B}6*2A(1~C*.F>(,B}A(G-*A(,.3./8)().,_6L2,(,*6/).,*2-.,0M5(1)*)(,0,*6~;*)(,\
(D(()(,(D(_6)*)(,*6~+.)*,B}A(2A(1o**F,.3*/8)()*,_6L2,(,*6/)*,*2-*,0M5(1,v}*)(,*6~P*1T**F>(,i}A(G-/A()()*s).s)/\
,:26}K.)(,:2)/,62)(7((6}T/)(7(06~;*)/,i}A(2A(1}u**F>(,i}A(G-4A()(,B~a2).s)/s)06}K..8)(}*(}+=5()07(0,*k5()0)*,:\
2)4,:2-*6~b.)*)()06}?.1)4,i}A(2A(1~^;0`F/Q*z/x>(,q~5*G-*A()(,}Do23?)(,}+623;TB.3>)(7((-<7()-9,4k-0O08)(7(0-408\
)(,}E)23@/8)/,/=-.)*,i322).)@2-:+(((-)>Z+~B+1(():))>`))+g*+~Q*-)+1(().)?2))).);2+(((+N*+1(()/,.2-/)4H5(11)<7(L\
)?)46}{Ty3>1);)(,}E)2-W)0C3<.8)(7(0-@O08,(3/,(30;*1);)?)0C3:)(,:235)*,;231)*,v623X)>+W33,(3.,(30,(3//8)5).,/=-\
42-I)I+(((-))),:+}a*)3+}b*)4):2+(((>}F*+}e-)+}<+1(()4)?2+;((((((((((((((((+1(()X)0,.=2)4)<2+(((+;(((((((((((((\
(((+~B))+}3+}\\*-4,0=+((iK).+K--+p*+1(()1)/,.=2))+}\\*-I,0=+((iK)-+p*+1(()4}_)0230)/)I}_23/).,.2-.)@H5(11)*)/D(:\
)*)0D(}]6.8)*,}]62)@6}4.O5()(7(0-/08>`+;(((((((((((((((()9,4kC3),(3./8)<).,/=-02+(((33)*,i~,(2)02))+1(()*,i}t(\
2)02)3+~.*+1(().,.2-.)/H5(11)*,i}t(2-.3J).36)/3K)9,4k-508)J)6)K6}E*4)J)6)K6}g*1)*7(}]6O5()*,v623</8)()*,}]62,;\
)*,ig(2-.6}d.)5O08).).)*7(}]6,*=6~6*1)*7(}]63@,(3/)*,(D(}]6,(3.)@O5*/8)*,ig(2).,0=234)<).,.=27((30.F)9,4k08)0,\
/=-:)*,i~,(22-1)4m(:)1m((}R-A)4m((}R-V}1(()A)*,i}t(2):2m((-^}r34)V)^}r;*1);)0,/=-:2m((3A)*,i~,(2):2-1)4+((()*,\
i}t(2):2+@((+}J*+=-)+3()1m(())+3*u-Vu-^}1(()A)V}>34)A)^}>13:)?)0,/=2-1)1m(()4):2}8u}1(()<)/,.=2)0D(()/):23/).,\
*2-.)@M5(1)*)/D(}]6)/5(11)(7((3.)*)9,4k-4}^(~x~5*).7(B.3/)*,*}^(~P~5*)*)/O}^(~i~5*).7(A,/G-.,?}20x).,/=m(_V4})\
(((qee~-M13V)*,:2)(7(06}4.08)*,;230/8);,:)*,:2-.)*,i}t(26B*)W,:).)*,i~,(26B*)().,;)*,ig(26}d.,(3.)*7(:-908/8).\
,/=-<)*,i~O(22)*,ig(2).,0=2-/,P2)/+~C(:+~g((*+1(()*,i}V2)<2)/,62)/+~C((+~g((*+1(().,.2-.)9H5(11)*,~x~5*2)*,i}t\
(2)*,i~,(2)*,i~O(2)*,i}V2)96~q*)*7(:39,(3/)*,(D(:,(3.)908/8)?)0).,.=27((-<,/=2)*,i~O(2).,/=2m((-A}1(()0)/,.=2)\
<D(()/)A})((((((((}s)A)V}r},23/).,*2-.)9M5(1)*)/D(:1)*,:2)(7(06}4.5(11.8)45()(7(0-/O5(,(3.)(7((7(A,?H30/8)?).,\
/=-(2-9)();2+(((-)+}z)))0C)9+(((-)+g*)))*,i32)(2+(((+}<+1(().,.2-.)/H5(11)*,q~5*2A(1~u;/`F/Q4x>(,u}|.G-*A(.8)(\
7(0-9O08;*1)(,}+623<)*,;23:)*,v623;)*,i~,(23?)*,i}V23@/8).,/=-0)*,i322)0)<2+(((-3>}l.>}c*)3>`+H+}<+E*--+1(()0)\
@2>~.*)-+~-*+}J*+1(()0)?2>@+1(();)/,.=2)3>`+~0+}\\*-0,0=+((iK).+K--+p*+1(():)4,.=2)3>`+M+}\\*-5,0=+((iK)-+p*+1((\
)3>`+t))+r3))4)5}_234)/)0}_23/).,.2-.)9H5(11)*)4D(:)*)/D(}]6)*,}]62)96}4.Z)*7(}]608)(,}Do236)(,:23:)*,u~5*23;)\
*,i}t(23K)*,i~,(23W)*,i}V23X)*,i~O(23R)*,v6239,(3</8)<,*n-?O08)()*,}]62,;)*,q~n*26}6.1)()*,}]62,;)*,u}A*26}d.)\
*7(}]63@,(30)*,(D(}]6,(3/,(34.8)@O08)*,q~**2-.).,(6~6*)*7(}]63/;*1/8)R)9)/,.=27((-5,/=-.2-I)/,0=-1)*,q~n*22-J,\
:},)?Cm((3>)?O08)I)Jm((}1((1.8)>).)X2m((}R})((((((Ecu-A})((((((((}C08).):2-.).Y((T*}Sh(()9)0,.=2)5D(()0,*230;*\
1.x).)W2-Im((-V})((((((((}s08)*,u}A*2)12-1m(:3V)1m((-^;*1).):2-J)JY((T*}Sh((})((((((E}03^)*,u}A*2)12m(:13l)I)^\
}1(().)K2)l}1(().)62)A)A)A}R}R-A)*,i32).2m((}R}1(()*,ig(2).2)A}1(()*,q~**2)4,0=2-1)V}1(()1)A}1(:)*,i}d*2).2)>)\
>}R->}1(();)4,.=2)5D(()4)V)>)>})~@~d}i~lQNu}0}R}R})((((((Ecu}>2341)/,*2-/)@M5(1)*)0D(}]6)*,q~**2-.).)4,*=6~6*,\
(3.)*7(}]63/)4O5(/8)*,q~**2).,0=2-?m((3>);).,.=27((-@,/=-0)*,i}d*22m((3A)*,i32)02m((3V)?m(:3^)*,ig(2)02m((3l)9\
)/,.=2)@D(()/)>)A})((((((qc}R)V)^})((((((Ec)l~*u}Ru}>23/).,*2-.)4M5(1)*)/D(}]61)<,*23<)/5(11.8)*,:2-.)(7(06}4.\
O5()().,;)*,q~n*26}d.)*7(:-/O5()*,;234)*,i}t(230,(3./8)0)4).,.=27((,/=2})((((((Ec)*,q~n*2).,0=2m(:~*}1(().,*2-\
.)/M5(11)(7(03..8))+}\\*O5()*,i}t(2-4)4).6~6*)(7(0-/08)(,}+6239,(3./8).,/=-0)*,q~n*22)0)42+((()0)92+(((+}J*+1((\
).,.2-.)/H5(11)*,q~n*2-.).)/6}E*)(7(0-.O5()(,}Do239)(,}+623<,(3//8)9)/,/=-02-:):+((()*,q~n*2)02+(((>`)0)<2+(((\
-)>`+H+}<+N*)0)42+(((+~.*))>`+~0+}<+1(()/,.2-/).H5(11)(7((7(A-/)(,}Do2-4).6}{)(7(0-008})((((((6(})((((((6}.})(\
(((((6c)/,1kC)/,;kC+R3))(,}E)23(,(3./8)4).,/=-/2-9)9+((()()/2+(((+}J*))+~f*+1(().,.2-.)0H5(11)*,u}|.2A(1}p?0fF\
*Q.z*x>(,i}A(G-RA(,.3..8)(7((-?7(A-;O5()?7(:-@)@);}I-I);LG5(,*3.)?7(0-:}*(B:3/,.,*):,;t-1C-5)(7(:-J2,*2)1=)@,:\
6}l/-KO5();)I);)IH-0C36,1,;)/)5,.=k-9C3a)@)JL34)5s3-):,5H3?/8)(7(03.)?O08).T.)3)R,:2-.6}K.1)().)K)4)3}9L,/=26x\
)3T*x-3)-}<5(1)J08);)I);)ItC-W)1=-<)5)0C3P)5)6)1=)0C3j)K)J)1=)@L,/=2-?)@,.,():,;t-4C-(=,/=23])W)(=3b)4)<,(Mn3Z\
,*,.)9C3C)/)@L3\\)@)1=3d)<,:H3f)<)1=,/=3`/8,(30.8/8.8)@);H-IO08)?)0,/=23:)K)0)JL)X2)@L,/=239,(3//8)9)/,/=234):)\
/)bL,/=23(,(3./8)().)1=,/=2)4).)6L,/=2m((}1(().,*2-.)WM5(1)/,*2-/)6M5(1)0,*2-0)5M5.)630)?3/;*1)0,*2-0)5M5*;.11\
/8,(3:/8)?-9)/H08/8,(3.)/)9)<6};*3>)fO08)>+R3),(3(,:34/8)/)(,/=-(2-.).+((()))()92-(+(((+N*+g*+1(().).+((6)))(+\
((6+N*+g*+1(6).).+(())))(+(()+N*+g*+1()).).+((o)))(+((o+N*+g*+1(o)4-.3().,:2-4)<}25(11).)<H08/8)/).,/=-42-()(m\
(()>)4)92m((}R~*}1(().,*2-.)<M5(11)9)<,/=2-9)/H5(11):,*2-:)CM5(1)/)/)<6};*3>)<08)>~[3>,(3./8)/).,/=2-()(m(()>}\
K}1(().,*2-.)<M5(11)Z08)/)<,/=239,(3./8)9).,/=-(2-4)()/2-(m(:}x}1(()4)(m((}1(:).,.2-.)<H5(11)/)`23/)0,*G-05(11\
,(30/8)IO08)])0,/=-(23:)()?239,(3//8):)/)PL,/=234)9)/)bL,/=23(,(3./8)4).)jL,/=2)().)1=,/=2m((}1(().,*2-.)WM5(1\
)/,*2-/)6M5(11)0,*2-0)5M5(1)])d)a)*)X)\\L26}U*)X,*2-X)JM5(11)K6~5/,(3.1)R,i}A(2A().1v9.;F9x>(,u)G-/A()(7()34})(\
((qee~-M35)(7(A,/G-*,?}208)*,/=m(_V351.8)4,0k08})((((((6(3W)53J})((((((6(3K;*1)4,4G,.H08})((((((Ec3J;*1})(((((\
(Ee)5}x)4,<k-*C3K})eeeeee~-F)5-J)*C351)(7(L)(7(}=)(,}q(26}p.}96}{)(7(L)(7(}8*)(,}[*26}p.}96}{.8)(,B.2-:6}p.}9-\
908)(,}8*23?)(,E(23@)93*/8)@):).,B.)9).G-0)0,B.}3C-0)/,i626}0.)?):).)0)/6}0.,B.,*)*)*,*}2C-0)0,B.}3C31,(30.8/8\
.8,*3<)0,/=-;)/,i622m((-6)K}>O5()5)6}>O5()6})(((((((()4,*kC3I,.3<)/);2m((-6)I~*-I)W}>O5()J)I}>O5()1)0,*2-0M5*;\
.11)()6}1(}P.;/1)*,B.G3*).,B.2-.)9H5(11,(3<1)/,u)2A(.8)<-*5(,(3*)(7(),<M5(.F)(-*7(}=3(.8.8)*7(x-/)*7(~WL-408)(\
)4,/=230)(39/8,(3.})((((((Ee35.8.8)/O08)*TBBBBBBB~Wh(}P.;*1/8)5)9).,/=2m((-J)5)J}rC35).,*2-.)/M5(1)*)5}1(}P.)5\
})((((((Ee~j5*1,*;41)*7(\\O08,(3./8)9).,/=2-<)<m(()5~*}1(().,*2-.)/M5(11)9)/,/=2-9)0H5(1)*7(\\O5*;.1)*7(\\O08)()(\
)46}E*1,(;.1)()()46}E*/8})((((((((35,(3./8)().,/=2-*)5)*m((u-5}1(().,*2-.)/M5(1)()/,/=2-()0H5(11,(13*1)*1}5**F\
)(,(,i.}(1()(,)6~=.-.O08)(7((-()*D(0)(,(D(()(+;((((((((((((((((+1(:)(+;((((((((((((((((+1(P1).1~Y0.fF*Q>(,E(G-\
0A()()*7(:,}@.L2-.7(}k.3@)*7(}q*3<)*7(}6.31).7(}+*34)0)*7(}5-/D(}-).,7239.8)/O08,*3.;*1)/)4G34)9,S(23:)0,o23;,\
(3./8,*3?);).,.=2).)4}30F):).)4G,.=27((4,*1D(().,*2-.)/M5(1)*,S(234)0,o23?,*3./8)?)/,*G-/,.=-:27((,*M5*)4):27(\
().L3.)/5(11)()123/)()@23(.8.8)*7(E*)97(E*-9).LM-45()<,0M5()9O5*).,.=-*,KH3<)*,3H34/8)/)(+?((-)+1((.8)<5()/))+\
1(6,)3.)45(/8).)/2))+1(().,62-.)*H5(11)*)/23/)(,023()9,*G-95(1;*1.8)45()<,:M5()9O5*).,/=-*,KH3<)*,3H34/8)/)(+@\
((-)+1((.8)<5()/))+1(6,)3.)45(/8).)/2))+1(().,62-.)*H5(11)*)/23/)(,:23()9,*G-95(1;*1)0,(D(7)0)*,q(2-*D(A)0,(D(\
))0)0Y(Ah(6)0)0,}-2D(\\)0)0Y(\\h(:)*)<)/)0,62)()0,:26}c.1)0,E(2A(,(1}c0.6F/z>(,E(G-/A()(,72-@)*7(}8.,}@.L23<)@)*\
7(:,}@.L2-.,q(235.F)*7((,5k08)()*6~[.;*1)()*7(}M.213;)<7(}534)/).7(}5-0D(}-)008)0)4G3?)<,S(23:)/,o239,(3./8,*3\
4)9).,.=2).)?}30F):).)?G,.=27((4,*1D(().,*2-.)0M5(11,(3?,(30.8)@)*7(:,}@.L2-:7(}5-908)*,:23I,.,*)*7(i.C3.):,S(\
23J)/,o236,(34/8)J)4,.=-K27((-1)0L30)*7(0).t08)6)K27((39)0)1s)()@)I).,.=27((,}@.L2,(6~7/-WTc~?}|)Wx-X)1)9Gs-R}\
{0z)(,(D(A)()4D())()Wh(P)(7(0O08,53?;41)RT()XT(~wC4)X1}9230):7(}5391).,*23.)4,*2-4)9H5(11)<7(E*O5();)<7(}q*-4)\
0L23.)*7(}[.08)()*).6u.;*1)<7(}6.30)*7(i.3*)/,(D(\\)/,(D(R)/)5D(6)/)/,}-2-:D(P)/)/,62-9)9,:},-<)*CY((h(:)/)<)9)\
*CY((h(():)4).)()02-()*C)/,:2)().)*C)/6}c.1)/,E(2A()?1~Q0.PF.z>(,82-<A(,.3I.8)(7((-47(7-0O5()47(}.-/)47(}--.H5\
(,*3:).08)4,}Z23?)/).G3./8)?).,.=27(():L3:).,*2-.)/M5(11)4,}.26}p.3Z)(7(6-6)Z}9-?}I-J)0t5()?)0,.,*)47(A-.,;kC-\
;,.=-K6}l/31)0s-C,66~/.3/)<,:2,(,}.}(1()<)4D(()(7(03()<)ZTeeeeJ}|)Czh(6)<)(D(0)1O)/O},-IO08)<3W)13X)47(A,;k08)\
W)X6}[*4)W)X6}~*1)0):L3R)/)0,/=23]):).,;k-b=,.=3a,(3(/8,(3./8)/).,/=2).D(0).,*2-.)0M5(1)1)R)():}I-.L)().):LG2,\
.=)b=23P,(39/8)9,.=3j)9,*2-9);k3@,(3./8)/).,/=2-5)P)a)57(0L2-5)K2,*G}-((,<}z,F}:)@{)5)j27((}:D(().,*2-.)0M5(1)\
/)])/)0)J)0)@C,),(6~K.)9);M5(1,(3.)?)6}208/8).)?L)(239)/).,/=27(03@.8)47(0,/k08)*)9,.=2)@D((;*1)*)9,/=2)@sh((1\
).,*2-.)JH5(11)(,*2-()?M5(11)16~5/)/6~5/1)<,8GA()I1V(.8)(7((7(0,1k08)()*6~M*;*1)()*6i*1,(1})*/F)(,:23.)(7(03/)\
(7((-07(A3(.8)07(0,1k08)/).)()*6~D;*1)/).)()*6~p1,(1~B*/F)()*7(}6.-/23.)/)*7(}M.-0M08).,()()02,()()*7(:,}@.L2-\
(7(}f.)(7(}Q.L,*6}a*1).1}E**/F)()*7(}8.,}@.L2-/7(}f.)/7(}Q.L30)*7(i.-4,}SnO08)()*7(}6.2,().,()0,*6}a*1)4,*G,*}\
208).,()()/7(}k.2,()0,*6}a*J1.8)4,/M5()/7(~W).)()/7(}k.2)0,*)06}l*,*)/7(~W-(=,U;nO5()().)/7(}Q.6~O.11~Y**0F>(,\
q*G-0A()()*7(:,}@.L2,723/.8.8)*7(q.-.0F).4)*7(}Y*)/7(r)/,q(2)*,}E*2)0,:2-46~_.Z)*7(}O*O08,@3..8)4)()/7(}6.2)()\
*7(}6.26e.-(I//(0(1,*,4)(,*kC3.;/1,@3..8.8)0,:2)*,q.26~s.-4I/*(0(1,*,4)4,*kC3.;/1)*7(q.1)()/7(}6.2)()*7(}6.26}\
O*1,(3.1)0,q*2A().1}8:/IF/z.x>(,i4G-0A()()(,72-I)*7(:,}@.L2-<7(}6.23:)()*7(}6.235.8.8.8)*7((-?,RM5()*7(E*,*M5(\
,@39.8)<7(}X):)()*7(}Q.27(()56~v.-(I/.(/(1,*,4)(,*kC39;.1)*7(}Y*3@)*7(r3.)0,:2,(,}+4}(1()0)?,}\\-2}*((D((,*34,*\
3/)0).,Jk0F,<3.)*7(}q*,.{4,*1D(:)0).D(0)<7(}X3/)0):D(R)0)/D(;,/3.)*,:23J)0)@0F,/4)<7(E*34,(1D(\\)0)4D(P)0)*7(}E\
*-4D().8)?,]M08)408)<,S(23<)*,}k*23:)0,i.23?,(3./8):).,.=-/27((31,*39)@08)/)<27((391)?).,PL2-/)9D(R)/)9)1LD(6)\
/T(h(:)/)1sh(().,*2-.)4M5(11)*7(0-1,.H5*)0,}N23<,*34/8)4,}D(L)<2-/,}D(G)()I)J)4,.=27((,}@.L2-.7(}6.2D(()/,}\\(G\
).,q(2,}\\(}(@((.8)4,.M5().7(E*-:O5(})(((((}i~-8})((((((EF)07(0-/,?kC3X,(3.)07(x3;)07(}N3@)/,;M3?/8,J39.x)?O08)\
;).,/=-/2m(()/)@2m((~*;*1);).,.=-/2y(()/)@2y((~)}y1-R})((((((((}>O59)X)R}rO59).,*2-.):M5(11)4,*2-4)1M5(1;*1)0,\
*D(\\)4O5()*,}k*231)*,S(23<)0,i.23:,(3./8)<).,.=-/27((3;)/)127((3@)()I)J).,*2-/,.=27((,}@.L2,(6~7/36)(,(D(A)().\
D())()6h(P,539)6)@,*G-?);}Is}{5/)?sT*x)Kz);s-W)6T*xzxT*}S-KTeeeeJ}{5/):).,PL2-.)@D(R).);D(6).)6)Wzh(:).T*h(()/\
-.)4M5(11)0,()*7(E*)56}i.3/.8)07(0-(,4G,*t5()*7(E*-.O5()(,9k3*/8)5).,*G-.,.=2)5).)*=2}`((-()(,e*n)*CD(().5(11,\
@39.8)/I/*(.(1,*,4)/,*kC39;*1,(391)0,i42A()91}=*.F>(,82-0A()(7(034)0,(D(}-)0)4D(P)0)*h(6)0,(D(;)0)4D(:)0+;((((\
((((((((((((+1(\\)0T(h(}.)0).h(o)()0,:2)/6~].)0,8GA(1}f/.0F.z>(,82-.A().)*7(07(0-/D(P).T*h(6).,(D(;).)/D(:).,\\2\
,(,A}(1()()/,*M)*7(:-0)/,.=Hn}^(}+=)()06*)*7(0)*,:2).,:2)(}*(}+=C)(,B~a26~b.)*Y(639)*7(:34)(T*h(}@6)(T(h(q6)()\
(,BK2-0D(~16)()4D(}P6)()9h(v6)(,(D(}]6)()4D(}D6)(+;((((((((((((((((+1(E6.8)*7(P-4,*k)/,*knO08)4O5*)*7()3/)*7(\\\
3*,(3(/8)*)(,/=2Y((39.8)/0z)/)(,.=2}L((-<r5*)9)<x4)9T*x13</8)0)9h(()0,:230)9T*x-9)<}<5(11)(,*2-()4M5(1;*1)*7(\\\
Y((39)()(,02D(}O6)(,*D(}P6)()9h(BK1).,8GA(1~+...F.z>(,q}6*G-0A(.8.8)(5().,9t5(,(3().O5*).s3</8)/)9}9,/=2)*7(()\
*7(0)96}y/T)}ph(()9T*x-9)<}<5(1;*1)(6}T/-4O08,.3(;*1)0,}P}A(2)()*6~V*)0T(h(~0).08).s3</8)0TB0)<)9}S-9)9TB0~\\C}\
9-(D(}))0T*h(7)0,(D(A)0,*D(P)0)<h(6)0,(D(;)0)(D(:)0)0,}\\(2D())0)0,}D(2D(\\)0+;((((((((((((((((+1(o)0,}P}A(2)0,:\
2)0,v(2-(6~].)()/)4)07(~0L,.=262)0)0Y(~0TB0x-9h(~0)9)<}X5(11,(3(1)0,q}6*2A()(1~D**F>(,v}M*G-0A(.F.8)(O08)/)*7(\
()*7(0).s6}y/T)}ph((;*1,.)(6}T/O5*Z)0).D(()0,}D~+(2-.)()*6~V*).)0,*)0,_62-(6~M.)()/621,(1)0,v}M*2A(1}x*.*F*z)(\
).h(8)(TB0)*Y(6).}S-0)0TB0~\\C}9-/D(~0)()*,_(}(@(()*Y(630)(T*h(7)(,(D(A)()(,}D(2D())()(,8GD(\\)(,*D(P)()0h(6)(,(\
D(;)()/D(:)(+;((((((((((((((((+1(o).)*Y(6}X1~)***z)(,(D(~9)(T(h())(,(D(P)()0h(6)().D(0)()*D(()()/s-0h(:).Y(:34\
)(T*h(r)(,(D(}e)()(,E)2D(~0)()(,E(2D(}))(,(D(8)(T(h(o)(+;((((((((((((((((+1(}u)()0)4zh(}.1}i*.dF/Q>(,)G-/A(.8)\
()*7(A).Ls,)6p/-9O5()*7(A-().LO5(/8)9)0,4=2-:,623?)0)0)(}I-@)(LG,*231)*+((63))*+(((33,(3(,*3</8)/)3+1(()/))+1(\
6):)(,/=-42)/)(,.=,;n-(},7(()@L)/,62)(},7((2)1L)*7()6~J/)*+@(7+N*--+3(}1(()4)?2)-+3*}1((,*3()<,(3<5(1)0,*2-0)*\
7(A-().LH5(11)/,)2A()91~u*.dF/Q>(,)G-/A(.8)()*7(A).Ls,)6p/-4O5()*7(A-().LO5(/8)4)0,4=2-<,623:)0)0)(}I-?)(LG,*2\
3@)*+((63))*+(((33,(3(/8)/)3+1(()/))+1(6)<)(,.=-92)/)9,;n-1},7(()?L)/,62)1},7((2)@L)*7()6~J/)*+@(7+N*--+3(}l}.\
(()9):2)-+3*}l}.(()(,*2-(,0M5(1)0,*2-0)*7(A-().LH5(11)/,)2A()41}2..F*x>(,)G-/A()/,02-0)(6~h.)0)*).})((((((Ec)/\
7(0}8)/7(:}8}R)/7(;}8}R}K,(,(6~Z.)/,)2A(1Q..F*x>(,82-4A()4,A2-9)(6~h.)4,:2)/6~h.)9)*).})((((((Ec,(,(6~Z.3<)47(\
),/=-(08)0,()(}(1(1)4,A2)*).})((((((Ec)<~[}K)4,:2)06~Z.Z)4,8GA(1}R**0F.8)*7((-0)(7((-/H5()0O08,*J1)*,0234)0)/G\
3/)(,0239,(3(/8.8.8)()/}308)9)()/G,.=27((3*).O5*)*,*k5.)*)4)(,.=27((M50;.1,*3*).5*1)*)4)(,.=27((t5.1)(,*2-()0M\
5(1,*J1,(1}_*4F)(7((-/)*7((M08,(J1)/O08,*J1)(,023()*,0230,(3*/8.8)()*,.=-.27((-4).)027((-.k39).)4M5()*,*2-*)/M\
5*11)91~E**9F)(,}@?Y((h(6)(,}P?+(((+1(()*,0234)(,;239,/)*7((G30,*3//8,*3*).)0}308)4).)0G,.=27((3*1)().,.=-<2)*\
D(()9)<2)*,*{,*2-*D(()*)/L3/).,*2-.,/M5(1)()/D(P1}u*4F.8)(7((-.O5()(,023//8)*)/).,*G-0,.=27((-9}208)()0D(()0-.\
5*;.11)/).,.=2)9+K+1((,*341)41}f**4F.8)(7((,4t5()(7(0,.t5()(7(;,JG,xH5()(7(6-.,6t5()(7(:,*t5()(7(}X-/,KG,}=H5(\
)(,}Q*230)(,}P(234,(3(/8.8)4)(,.=-*27(().}35()*)027((O5(,*3*)/)(,*2-(M5*;.11,(3*1)*1~U?.]F4z>(,}4}q(G-.A(,.3/.\
8)(7((-@7(A-<O5()@7(7-?O5()(Y(6-j)<s-P)P)j}XC-a)?s)Pz-Z~T)aTeeee<}{5(T(}<5(,*3/,*,B0)<}I)<,}d.}3C-0)a}9-1)<}I-\
I)0)IHC-K,*2s)Pz,:6~/.-:O5()@7(;6}T/30)(7(0).,u~n(262)aT*}{)aT~y;}{2)aT~d}R~**}{2-508,*3(/8)@7(;).,u~n(2)(,4=2\
-9,)G,.)96}T.Z)()5k)(,*23(O5(11).)ah(}QT).)?D(}MT)<)1}208,*)j)P)P)j}{C}9-J)J,*}2C3W).,u~n(2)0,.=23X).,u}A(231)\
Z}93R/8,(3/.F)6-0)0)K2-6)I)I)6t-]C-9}308).,(D(iT,(;*1/8)0)?}I-()RL)0)()?LG234,(3(/8):)/,/=2)4)()?L2D(0)/,*23/)\
(,*2-()<M5(1)0,*2-0)9H5(1).)/D(iT,(-4)/O5(Z,B0)/)/,B0}3C3(/8)1)4,/=-02)0):2}L(0h(()4,*2-4)(M5(1)/134,*3()508/8\
).,:2)@7(;)X)(-9,4=26~V*).7(iT3;).T(h(}E=.8.8);O5();s3PT(3a/8).TB0)P)a}S-a)aTB0~\\C}9-(D(}Y=.F)<);M08T*3a,(3/)1\
30T(3P)(;*1).}L(}MT3a).Y(uT3P).,}Y}q(23/).,}E}q(230,*134).Y(}QT3Z).T(h(}Q=).)Ph(i=).)ah(}+=).,(D(}6=).)/D(B=).\
)0D(}(}:).)4D(}O}:).)Zh(E}:).,(D(}c}:).)(D(}@}:).,:2).,}@}J(2,)).,u}n(26i.).Y(}E=3a).7(}Y=-008):)a}9,/=23/,(3(\
/8)/)(,/=2).,u}n(2)(,.=27((D(()(,*2-()0M5(11).)aTB0x-ah(}E=)a).7(iT-4s-P}X5(1)4O5()J)<)9)5kC30,(3(/8):)(,/=2-/\
):)4,/=2)/)<)0,),*6~K.)()<2-().7(iT-4H5(1;*1,(341)9,*23()9)5M5(11,(30)408/8)jT(}<08)1)0,/=-(27((3;)():23b,(3(/\
8)()?L);239)b)(,/=27(03/.8)@7(0,/k08)*)9,.=2)/D((;*1)*)9,/=2)/sh((1)(,*2-()WM5(11)0)<2-0)4H5(11)]5(11):6~5/,(3\
/1).,}4}q(2A()/1}P**9F>(,q*G-9A()9,:2-4)()*).)/6}]*)0)4,}P*}(@((,.3/.8)(,/t5()06~7.O5()0,}Q*23<)0,}P(23:).,023\
?)(,;L,i?23@)07(}X30,(3(/8)()0k08,(3/;.1,(3.)0)(,*2-*k08)@7((,.k3.1)(,.=34)*3()?)4):27((,.=27(()4)<27((-*,*{,*\
2)*).Ck5(11)9,q*2A()/1}E/.JF*x>(,u.G-.A().,02)(6~h..8)(7((-908).7(\\3@)(,023J).,S*236,*34/8)J)9,*G-9,.=2-57((3<\
)6,(,}Z}(1().)<D(q*,*3/).,*D(~1*).,02-(,.,;).,~1*2-0)06}]*).,(D((.8)<,*{-:,*2-1s,66~/.-0O5()().6~s.-/5()@)1}I3\
I,(3/):)@}35(/8)*)/)/)4}=-(G)1L,/=2)(,/=23;,(3(/8)0)<)(G,/=2);)()4L,/=2m((-K}1(()0)(,/=2)K}1(()():k)(,*23(O5(1\
).7(()0)06}O*,(3(/8);)()4L,/=2)0)(,0=2m((}1(()():k)(,*23(O5(1)/,*2-/)IM5(1,(3/1).7((6B/)06~5/)/5.)57((,*{,*2)4\
L34)95(11,(3/1).,u.2A()/1}2*0F,.3/.8)(7((-.7(7O5().7(}-).7(}.t5()(30)*34).7(A,;k08)0)46}|*4)0)46~T*1,(3/1)/1}2\
*0F,.3/.8)(7((-.7(7O5().7(}-).7(}.t5()(30)*34).7(A,;k08)0)46~c.4)0)46}8.1,(3/1)/1~+00fF*Q*z*x>(,_}Y*G-0A(,*3?)\
(7((-<7(}.-4)<7(}--/G-:)4H08)<,}Z239/8)9):,.=27(()?L3?):,*2-:)4M5(11)<7(73@.8)/O08T*33;*1)<,i.23.)<7()34T*33/8\
).)4)/G,PL2Y(()3z33)/,*G-93/)95(11)<,()(,:2-9)0,B}M*26~^.)0,}+32-.)(7(0)9)@)36}E.).6~N/08)?)@L35)0,}8323I>~93)\
,(3.,(3(/8)(34)07(}43)I)<7(o)06~p.8.8)07(}83-(O5()0)(,/=23;)<7(}N3J)039).3(/8)1,.=-6)0,B}M*227((-:)?}I3/.8)()@\
);)9G,/}z)(2-.).)@tC-.}308)(3.;*1)J)/)5L,/=2):)/)?LG,/=23K)(3/)93:/8)/)4):m(()K)/)?L,/=2m((u--))+3(}rC34):,:23\
:)))-+R+~f*3))/,*2-/).M5(1)9).)(G,/=2391).)@H5*.8)<7(0,/k08)*)62)4D((;*1)*)1,/=2)4sh((1)1,*231>~93),(3(,(34,(3\
.)9);H5(1;*1)43(1)0,}+326~N/5(11)0,_}Y*2A(1~=00fF*Q*z*}S>(,_}Y*G-0A(,*3?)(7((-<7(}.-4)<7(}--/G-:)4H08)<,}Z239/\
8)9):,.=27(()?L3?):,*2-:)4M5(11)<7(73@.8)/O08T*33;*1)<,i.23.)<7()34T*33/8).)4)/G,PL2Y(()3z33)/,*G-93/)95(11)<,\
()(,:2-9)0,B}M*26~^.)0,}+32-.)(7(0)9)@)36}E.).6~N/08)?)@L35)0,}8323I>~X*3),(3.,(3(/8)(34)07(}43)I)<7(o)06~D.8.\
8)07(}83-(O5()0)(,.=23;)<7(}N3J)039).3(/8)1,.=-6)0,B}M*227((-:)?}I3/.8)()@);)9G,.}z)(2-.).)@tC-.}308)(3.;*1)J)\
/)5L,.=2):)/)?LG,.=23K)(3/)93:/8)/)4):y(()K)/)?L,.=2y((~E--))+`(}BC34):,023:)))-+X+~8*3))/,*2-/).M5(1)9).)(G,.\
=2391).)@H5*.8)<7(0,/k08)*)62)4D((;*1)*)1,/=2)4sh((1)1,*231>~X*3),(3(,(34,(3.)9);H5(1;*1)43(1)0,}+326~N/5(11)0\
,_}Y*2A(1}8..@F.x>(,u*G-/A()/,v(2,(,}D(}(1()/,(,}D(}(1().08)(,;M3:/8)/)/m(r.x):O08)*)0,/=2m((;*1)*)0,.=2y((}y1\
u-5)5}l}y)(,;k-?C-5}1(r)/m(()5u3I.8):O08)*)0,/=2)I}1((;*1)*)0,.=2)I}l}.((1)0,*2-0,JnO08,(34)039/8)4,*2-@,/=-<)\
/,v(2-12-;);m(()5u-5)5}l}y)?C-5}1(()1)4,/=-42T(h(()/)42)/)<2m(()5u-I)I}l}y)?C}1(()9,E*n)9,0{39)@34O5(11).)0M5(\
11)/,u*2A(1}g/.@F<x>(,B:G-4A()(,7L,_)23?})P}*})}X~/3j8)*}8-K}K3W)(,<M3@)*,*{-1,*2-;39/8)4,B02,(,B0}(1(,_();)0G\
-()(,_(}3C3<,_(,*)9)9,*}2C-()(,_(}3C3/,(3(/8)4,B02-:)(,/=2)W)()02}8}R}1(()(,*2-()/M5(1):)4):)<6K)0-/)/)<2-<H08\
/8).)/,/=2.x)@O08)/}8-I)Iu)K}K;*1)4,B02)/)0G,/=2m((-J)Ju3X,03(})((((((((35})((((((((36/8)X)5-I}R)?)(,/=2m((u)6\
~*35)(,*t)(,*G3()I365(1)J)5}R)?m((u)I~*1-5}1(()/08).)*)/G,/=2)5}1((1)/,*2-/)<H5(11)9,8239)0,8G-0)1}25(1)*,*k08\
).TBBBBBBB}Och((1)4,B:2A(1}9**.F).7(A30)(T(h(;)()0D(0)(,_()/)/)0L,BB.tC-4D(()()*).)46~6.D(:)/)4t08).TBBBBBBB}O\
ch(7).+;((((((((((((((((+1(6).).+(((,9+};*+1(()()*).)/,*G,9{,*26~6.D(;)()*)0,9=s,)6p/D(611}9**.F).7(A30)(T(h(;\
)()0D(0)(,_()/)/)0L,BB.tC-4D(()()*).)46}g.D(:)/)4t08).TBBBBBBB}Och(7).+;((((((((((((((((+1(6).).+(((,9+};*+1((\
)()*).)/,*G,9{,*26}g.D(;)()*)0,9=s,)6p/D(611}K10CF/z*}S.x>(,}4~z(G-/A(.8)(7((-<7(B*O08,.3:;*1,;,1)<7(A-?,;kC-X\
}*(B:3I)<)<7()-R,PL,PG-.2Y(i.3d)(7(630)/,uS(2-;)<,i4}(@(()/,q32,(,}.}(1()/)XD(}Y}r)/)0)d}9-1}I-as-`h(}@3)/)/,}\
Q-2D(~13)/);D(}P3)/,}4U(2-P).2T*h((,*3:)<7(B*,.=)/2,u[(2,*D(()dTeeeeJ}|-f)/,u[(26}p.-dTeeeeJ}|T*xz)`T*}hxT:x,:\
6~/.-;O5()I)d}9-JL-j)1L3Z);)1,/=23W)J08)<7(B*,.=)<27(B*36)<7(x34)?,;M3K,(3:/8):)6L3],(3.,(30/8).)]239);)0,/=2.\
x)KO08)4)9,/=2m((;*1)4)9,.=2y((}y1}1(().,*2-.,().)6MC3.)0,*2-0)1M5(1>(,v?G-@A()@,v(2,(,B?}(1()@,(,}D(}(1()1-.0\
8)X,;k3b/8);).,*G-.,/=2-Cm((33,(35).30/8)@,v(2)5,<=2-\\)0,Jn-9,/=2)3}1((})((((((((33)934/8)3)\\)4,/=2m((u-3)3}l}\
y)bC33)4,*2-4,6M5(1)@)5,/=2-4,:G)C)5C)3)4m((u--)-}l}y)bC}1((.8)0O5()95()0,0{30)5,*235;*11).5(11)@,v?2A()<7(x34\
,(30,(3./8)0)]239.x)KO08)4)9,/=2m((;*1)4)9,.=2y((}y133.x})(((((((();).,/=2m((--})((((((((}rO5(Z})((((((Ec)3)-}\
K-3})((((((Ec}sO5(Z)3133).)JL):239.8)KO08)W)9,/=2)3}1((;*1)W)9,.=2)3}l}.((1)0,*2-0,()0)6MC30).,*2-.)1M5(1):,*2\
-:)JM5(11)W)Z234)/,}+32)/,}P32T(6}9.08)/,i3230,(3./8)/,uS(2,()0)I)4).)IL26}h*)/,}+32)/,}P32).,B02-.s6}9.5(11)I\
)a,02L)4239)/)4D(~=}r)/)<7()D(}P}r,*)R)R,*}2C30)/,~1S(23:,(3./8):).,.=2)P).,PL2Y((}7(().,*2-.)0M5(1)<7(0}*(B:-\
@)1L35)?,;M3IT(3d/8)(7(0)f)d)/,}Q-26}K.)/)W)j)d}9-JL2D(}f}C,(30)/,}P32-.)96~:/3:)/,}+32).T(6}9.08/8)0-.)/7(v3-\
6).2-KH08/8.8)IO08)/).)0G,/=2)9).,/=-?2m((-3}1(()4)?2-?)?m(()3~*}1((;*1)/).)0G,/=2)9).,.=-?2y((-)}y}1(()4)?2-?\
)?y(())~)}.((1).,*2-.)KM5(11)/)6)<7(0)/6}U*)*)0)1L)J2)@L2)5)/)@)@)/7(v36}a*)/,}+32)/,}P32)0,B02-0s6}9.5(11):O)\
f)dT*x-d}{n5(1);6~5/1)/,}4~z(2A():1~29.5F*x,.30.8)(6~7.O5()(7(;3/)(7((,;L-.,i?2-?).,}M?2-.)(7(:-9C7((3I).)?)9C\
7((-?,*M08)?,(M)/,;t}:5*1)*)(,62,}\\(}(@(()*)(7(;-.D(}),(30).}*(B:3.)*,(D(}u)*T(h(r)*).)/,;t{D(~0)*6+.)(7(}X-/O\
5()*,023;)(,}Q*23:)(,}P(235,(3./8,*)5)0)/)0,F}:2)?,.k-@C-<,.=-427((-9=31.8)0O5().)1n5()4):27((-4,*{,*2)4)<,*2)\
/kC)4)@C-4);)9,.=27((}35()*,*)9)4)*7(}),;t6~y*Z)(7(}X3/1).)1},3.)0,*2-0)/H5(1)/08)*,0239)(,}P(231)(,}Q*235,(30\
/8)/)0)/)0,F}:2)?,.k-.C-:,*2k-4)I,.kn3;)5):,.=-@27((3/.8).)4n-:O5()(7(:O5()*,.)1)0,.=27((-<)9)<,.=27((,*6~y*-<\
TBBBBBBBB_(h(7)<)/D(01)*,()@)12-@7(()/)I,*)4);).CC6~y*3.):08).,.D(;1).)(7((,;L}*(}Q?-4}^(A)..x})((((((Ec)/}8-J\
~[}K)(7(0-<,*k5(Z})((((((Ec)4)<OM5(Z})((((((Ec)J}K1-J}1(7)(7(:-4O):,*}:},O08).)J})((((((qc}R-J}1(71);)4,(Mn08)\
.)J)Ju}1(7)*,.)@7((-.)9).,.=27((,*6~y*-.TBBBBBBBEch(7).)/D(01)0,*2-0)(7(}X-/H5(11,(301)01~v/*5F)*)*7((,.=2)(7(\
0-*,.=-9G,023;)(,:235.8)*O08,*34;*1,*34)9)52,0G7((-I,*t31/8)5)*,*G-?,.=-<27((3:,*39)I,.}30F)<);27((4,*1):M08)*\
3J;.1)<);27(()4L34)?-*5(11)/08)4,*)1C3I).).)4)4,F)1C)JC-6}I-?)6LG3:,(3./8)(7((3*)I3<)?34)J-908/8)*)4)4);)9,*G-\
9,.=-@27((-K}I-4)KLG)<L,/=2)*)@)527((-@,*tC3*)<)@L3<)95(11)6):G-4)/).G-9)4)9HC-408)*):,/=23<)0).,/=23:,(39/8):\
)9,/=-@2.Q)108)<)@2+(((;*1)*+@((1+1(()9,.2-9)4H5(11)?,*23?,(3:).)42-.)/H5(111}Y**<F)*7(0-.08)(,}f.234)*,:239)*\
,u.23<)*,}M.23:/8)<)/,.=-027((O08)()0):27((2-..Q.8.8.8)4)0)927((,}@.L27((,0GI4(...*.1).+?((;.1).+@((;*1).+(((1\
+1(()*7(03.1)/,*2-/).H5(111~O*.dF/Q,*)(=-/,B}Zn08)*34)*39).3<)(,?k08)4)9)<6}I4)4)9)<6~@1J1).08,*,:)(,*G,/n==,.\
)(C-:,*{,()/,fnC+K3)):,*G+K3-/8)*)0,.=2-/+(((33)/)(0Q)3))+p*)-+}/))+~7*4)3+;((((((((((((((((+}.>}C+}/1+1(()0,0\
2-0).H5(111}P9.\\F*Q)*).D(()*).~9-0,*2,0)0,*n=)0,.HC-?D(0)*,:2-1,(,}Q/}(1().)0{-:,.}308.8)(T*):)?L-0,4=,}E.26p/\
-@O5()@)0D(()0O5()@,}+.239/8)9)4,4=2-<)4)06~J/-)+3*}l+X+1(6)<))+3(}l+X+1(()4,*2-4)0M5(11)*,;235,/39/8):)9}=30.\
8.8,}L,D,h)9,4kC)9,/kC-I,hk08)05.)()9,*{-0)0L-;s,:6p/3<);O5*,(34)<O5*/8)<)4,/=2-J)4)4)0}I-6)0LG,*2)0)6GL)9}=)9\
6~J/-)+3*}l}.(0)J))+3(}l}.(()4,*2-4);M5(1;*1)05*,(3<1)17((30/8)5)0,RL2-4)@D(6)4)<D(;)4)?D(:)4)9D(0)4)ID(()9)?L\
3?)0,*230):)9}I-:)9}=O5(1)1)0D((1)9,.239):,*t5(11).)?t08)*,;23@/8)1)17((-0,*2D(()?-9,.=3?)@)0,RL23<)()9,/Ls,:6\
p/3:.8)9O5(,(30):O5(/8):)0,PL23;,*34/8);)4,/=2-5,0G)0)4L)?6~J/-)+3*}l}.(()5,:G))+3(}l}.(()4,*2-4,0M5(1)0,*2-0)\
9M5(11)<,(D(6)<):D(;)<)9D(:)<,0D(0)<,}.D(().)?t5(11)/08).)*7(0}I3.1.8)().s,06p/-/O5()/,(D(().,.H5()*,;239)*7(:\
3<,*30/8,*3:)*3?)<08)<,RL)92,RG-?7(:3:1)0-4)?7(0)0L-(H08/8)/)4,.=2)/)4)0G,.=27(():2D(()4,*2-4)(M5(11)<,*G3<)(-\
0).H5(11)*)/D(}f/1~,9.\\F*Q)*).D(()*).~9-4,*2,0)4,*n=)4,.HC-<D(0)*,:2-I,(,}Q/}(1().)4{-1,.}308.8)(T*)<)1L-;,4=,\
}E.26p/-5O5()5);D(();O5()5,}+.23:/8):)0,4=2-4)0);6~J/-)))+5:?@1;5IJ:?@1;5IJ+1(6)4))))+5(*./049<(*./049<+1(()0,\
*2-0);M5(11)*,;23;,/39/8)1)9}=34.8.8,?,@,1)9,4kC)9,/kC-:,1k08)45.)()9,*{-?)?L-Js,66p/3@)JO5*,(30)@O5*/8)@)0,0=\
2)0)0)?}I-4)?LG,*2)?)4GL)9}=)96~J/+1(()0,*2-0)JM5(1;*1)45*,(3@1)I7((34/8);)4,RL2-0)5D(6)0)@D(;)0)<D(:)0)9D(0)0\
):D(()9)<L3<)4,*234)1)9}I-1)9}=O5(1)I)4D((1)9,.239)1,*t5(11).)<t08)*,;23J/8)I)I7((-0,*2D(()<-4,.=3<)J)0,RL23?)\
()4,/Ls,66p/35.8)4O5()5O5()5,6G3;,(39/8);)9,oL23:,*30/8):)0,0=2)0)9L)<6~J/+1(()0,*2-0,0M5(1)9,*2-9)4M5(11)?,(D\
(6)?)5D(;)?)4D(:)?,0D(0)?,;D(().)<t5(11)/08).)*7(0}I3.1.8)().s,06p/-:O5():,(D(().,.H5()*,;23/)*7(:3@,*3</8,*31\
)*34)@08)@,RL)/2,RG-47(:311)<-0)47(0)0L-(H08/8):)0,.=2):)0)<G,.=27(()12D(()0,*2-0)(M5(11)@,*G3@)(-<).H5(11)*):\
D(}f/1~P**9F.8)/).G,BB*}e08)*O5*)()*,7L234/8)4)0,F}:,7L2-().)/)(7(6,()(7((K0()0,*2-0)*M5(1;*1).)/k5()()*,*G-9,\
7L2-*,:23<)*7(0,<=3:/8,(30/8)*7((3?)*).)0,4=2-4)4.F)0O08)*7(6;*1)<)06v*1).)?K0()*7(:)02-0)*7(0M5(1)()9).).):2-\
.6}\\.).)/M5(111~6/*<F.8)4)0G,BB*}e08).O5*/8)9).)9,F}:2)/C3?)03<)*08)*)?,4=2-:)0)0):7(0,<=2-<):7(6,():7((K0(1)(\
)?,4=2-:)<)4):7(6,():7((K0()9,*2-9).M5(1;*1)0)4k5()().,*G-?,4=-127(0,.=3:/8.8)/08)()*)?,*)0)0):,4=26~d.)*)()*C\
)12-*,:23.,(39/8)*7((3@)*)0)9,4=2-<)<.F)9O08)*7(6;*1).)96~,*1)0)@K0()*7(:)92-9)*7(0M5(1;*1)*)()*C)12-<,:23@,(3\
9/8)<7((3;)<)0)9,4=2-.)..F)9O08)<7(6;*1)@)96~,*1)0);K0()<7(:)92-9)<7(0M5(1)()*)?,()0)0):,4=26~d.1,(3*)0):,4=2-\
0)4M5(111}@/.0F/z>(,B)G-?A(.8.8)/,]H-<5()4O5()/,BB*}2)0)/,*{}3n5(,(3<)()*)/)4,?G-/,()/)4}2C-@,?)?6}P*)0O5*,(34\
/8)<)?)4,.=27((-/M08)*)<,/=-:2)():2).):2)/)<G-:):)0)<G-<)<):tC)@)96~K.1)4,*234)/-<)0H5(1;*1.8.8.8)<5()4,V)/~SG\
-0,}7nG-<,()4)<}3C,()9C-9)4}35()0,*{3</8)*30)(-*)0)/)9)<)?6}P*)03()9)<2-9)4H5(1)0Y((31;*1)(Y((31)/,.H5*1).,6G3\
:,*34/8)()4,/=2Y((-5)1)5}9)1}9HC3;)1)5~:,(30.8)4,*G-<O5();}93@)439/8)<3*)@):)9,/=2-97((}308)<30;.1).)*,/=2)9Y(\
(h(()*-9,*G-<5(11);~:31).)0,/=2);h(()4,*2-4)/M5(11).)/,/=2,:G)1h((1)?,B)2A(1~69/\\F0Q<z>(,B.G-?A(.8)(7()-<08,.)\
<,*2-0)0,.}2C3@)(,i.231)()*,}D(L2-(,}Z23;)(7(}.39,(30,*3:,*3(/8)1)<)(G,PL2Y((3A,(3*)()9}208);)9)(G,.=27((,*M3*\
1)AT*}<08.8.8)0O5()*)?)0,0=2-4,:G7((Ok5()4,6G-4)4Y(()Azh((;*1)?)0,0=2-4,(D(;)4):,()*CD(:)4)Ah(()0,*2301)A}9,*)\
*C):L3:1)(,*2-()@M5(1)05*1)?,(D(:,*301)?)0,0=-<2,6GTFh(().7(6-(08TF)?Y((-lTF)?7(:-*C)0,.MC-7T.}h3Y)7}931)*+K>j\
+~>*33)<)?,:},2,6G3;)*,/=+K3-)*,.=+K3>,(3@/8).7(R)@,/=2Y((3^,*34.8.8).7(P-*O5()*)@,.=27((-45(,(34;*1,(39/8.8.8\
.8)7Te/}u)Y)9s}unO08,*3*,(3:,(3()^3A,(3<)0,*t5*;.1)9)9)1}=G-()4)9G-*)()*HC-:,.=-*O5.)/)9,.=2-<)<)(,.=G)*}(@((;\
.1/8)()?)<,0=2-(7(:)A)A)(Y((-VB-A)Vz}S}9L23()*-<,*2-*)0M5(11)l)^)l~T}S-V)4)9Gs-y)V)y}XC-Vr5()V}93:)/)9,.=23*);\
7(()A}9L)(2+K)3+p*3),(3(/8)*)(,.=2-<)))>+p*+1(6)<))+1(()))-+p*3))(,:2-():H5(11)^):sx3^)9):2-9)4H5(1).7(63(1)/)\
4,.=23/)@,*2-@)(H5(11)?,B.2A(1}~C0\\F0Q<z.x.8.8.8.8.8)(7()I:(***.../01>(,6G-0A()0)(,726~u*)(Y(}D.3V)(Y(v.3A)()0\
)(7(A)*s).)/6~T..8)Ar5()(7(A,0k08).O5*/8)/)/Y(()A~T)Vxh(()/,:23/).,*G-.5(1;*1).O5()/).,.=23()V}9+K3-)A}9}8+R3)\
/8)/)/+(((-3>.+5(*./6KWX049<R]ba>/+E*->)))>))+}J*+}z+N*+g*>0+E*)3>.+5:?@1PjZC;5IJ\\df`>/+E*-3)))3))+}J*+}z+N*+g\
*>0+E*+5(*./:?@16KWXPjZC)-+p*+1(()/,62-/)(H5(11)0,62A(J1>(,__(G-:A()(7(\\30)(7()3<):)(D(:):)(7(A-4,1)4)4,;MC)4,\
?k)<,*k)0CCD(;):,62)(,72-W6~u*.8)(7(),.k08.F)008):):Y(6-Ah(}4)):):Y(Ph(}8))A}9):7(}}),F}:,*n=;*1):>4+1(}4),*13\
0):,FD(\\):T}dBBB}=h(R):)0D(6):,}4)2,.,.,*):7(;-0,~4n,0kC)0,:kC,~(*):,:2)*).)/6}9/;*1.8)<,/M5()05():7(;35>(,B}}\
*G-4A()4)(D(}Q}:).)5,:k)5,~4n,0k},-@=,/2-0,0}308,;,:)@C3RT<T:)@C3^,B.)0,.{-0)0,B.}2C,*G,:{3])*,.{)@=s3l)0s37)4\
,623K)4,u}J(23b)03</8)4,;2,B.)0)A}9-aG-9)9,B.}3C-96*)A)7|-PO08,B.,*)0)1,:=G-?)?,*}2C-?)?,B.}3C-?08)4,v62,()?}(\
1(1)A)lx3Y)9s3yT(3V/8)b)V}9,/=2)V)Yx)^}hh(()VT*x-V)y}X5(11.8)47(;O5(/8)4,}Q}J(2)4,;2)5)4,v~+(26}6.,(3;,(39)47(\
;-jO5*/8)4,vW2)K);,.=27((-6,4=2-I)4,v62)62-Z}*((-J,.=2)4,v~+(2);,0=2-?7((D(()I)J)?,0,()@C},7((,F}:,f{,*n2-J,.=\
2)?7(0-CD(()I)C,F}:,f{,*n)J2-J,.=2)?7(:D(()I)?)R},7((,F}:,f{,*n)J2-J,.=2)?7(;-?D(()Z)?,F}:,f{,*n)J2-?}^(()K)9,\
.=2)6D(()9)?,}(*nO239);,*2-;)jM5(1)4)9D(;)95(11)PO08,B.,*)<)<,*}2C-9)9,B.}3C3?)/)a,0=23;,(39/8);)9,0=2)4,vW2)9\
,4=2+(((+1(()9,*2-9)?M5(11)<,B.G3<)ATB.x3A)1)]k)1,*231O5(11)4,B}}*2A(;*1):,:2)*).)/6}h.).O5()<,/M5(/8,B0).)?G-\
0)0,B0}3C3<.8):7(;-9,;k08,(30,(39/8):,}4)2)9,/=2>9+1(()9,.2-9)<H5(1/8):,)2-4)0,/=2><+1(()0,.2-0)<H5(1)/)?,/=2-\
0):,}4)2)4)0)<6~L,(39,(34/8)0)4,/=2-1)1+(((-)+}c*>:+H+}2>?+r))+}/+1(()4,.2-4)<H5(1/8)0)9,/=2-4)4+(((-)))+E*>@+\
E*+1(()9,.2-9)<H5(1,}8;)0)0)<6}f*,(39/8)0)9,/=2-4)4+(((>1+N*>;+~f*>5+~Q*+1(()9,.2-9)<H5(1;*1>I>J)9,?k-1C3),(30\
/8):,}4)2)0,.=2))+1(()0,02-0)<H5(1>6>K)1C3),(30/8):,)2-@)0,.=2))+1(()0,02-0)<H5(1,*)9)/)?,.=2-4):,}4)2)@)<6],(\
30/8)4)0,.=2-@)@+(((-)))+S*>W+S*+1(()0,02-0)<H5(1)9)4)<6~G.)4)4)<6}v*)9)4)<6~G.>X>R)1C3),(30/8)4)0,.=2-1)))1+(\
((+U*>]+~8*>b+~Y*+1(()0,02-0)<H5(1)9)4)<6~G.1)?,B02-?).H5(11)(7(A30.8)(7(\\O5()0,@M5(,@30).O5()/).,.=23<)/30/8)\
0)0+(((>a+}/+1(()0,62-0)<H5(1)(7(A301)0)/).6~G..8.8)(7(B.5()(7(}=m((})((((((((~j5()(7(}8*m((})((((((Ec}j5*1).O\
5()(7(A-?,;k31,(39/8,B0).)9G-0)0,B0}3C3<.8.8.8.8)908)(7(B.O5*1)()W)*)92)<):,}4)2):,)26~*/,(30)(7(),*k08/8)0,/=\
-4):,)2-@2-;);+((():,}4)2)42+(((+g*+1(()0,.2-0)<H5(1)?)@)<6}{1,(30)15*/8)0,/=-4):,}4)2-@2-;+((6+}B3))@)0,.=-52\
);+(((+}B))+5(*./049<6KWXR]ba+1(()4):,)2-42-@+((6+}B3))4)52)@+(((+}B))+5(*./049<6KWXR]ba+1(()0,02-0)<H5(1;.1)?\
,;M5*1)/)9,/=234.8)(7(\\-@O08,(30/8)4)0,/=-;2-5)5+((():,)2);2+(((+N*-)+}c*>:+H+}2>?+r))+}/+1(()0,.2-0)<H5(1;*1)\
4):,)2):,}4)2)4)<6~L1,(30/8)4)0,/=-;2-5+(((3))@O08))):,}4)2);2+(((+E*3)1)5))+}c*>:+H+}2>?+r))+}/+1(()0,.2-0)<H\
5(1;*1)(7(\\,(M)?)/)9,.=2):,)2):,}4)2)<6]1)9,B02-9).H5(11):,__(2A(J1>(,E_(G-0A()(,B.26}p.3A)(,72-@6}p.)0)(D(:)A\
TeeeeJ}|B3V).08)V}93;)*)*)A}9-?}I-4)?LG39)0,vo231)0,6235)0,}4)23I)0,i623K/8)0,B.).):G-<)<,B.}3C-<D(;)()@)*):2)\
<)K)I6~*/,(3<)07(;-608/8)5)<,/=2)9);L)42sT:}hh((,()9,*2-9)9)?k-WC39)4)W234)<,*2-<)6M5(11)0,:23X)(7(),0k08)X6~U\
.4)X6~N.1)(7(A-<,?k08,?)1)07(;6}{)(7(A3<1)1)07(;)<)/):)<,:k)<,~4n,0k},=,.=26}U*):,B.2-:).H5(11)0,E_(2A(J1>(,_)\
G-?A()(-<7(\\3()<7(x30)?,B0D(P)?)<D(()?)0,*)(Cs-A)*-:s-V).sxzh(6)?)A)Vzh(:).08)?,)23;)0,.H35,B03(/8)<7(}=):)12)\
<7(o}I)0L,/=23@.8)<7(\\08,(39)0O5*)?7((7(L3I})((((((Ee3m)(3*,(34/8)@)4,/=2m(()*,B0k08)?6Q)?7(P3*1)?)*,*2-(D(P);\
)*,/=2m((u-}-)}-}l}y)I,;kC-}-)m)m)}-}s-*C3m)4)9)*C39)(3*)4,*2-4)0M5(1;*1)(,B0k08)?6Q)?7(P3(1)?)(,*2-4D(P,(39)5\
O08);)(,/=2m(()@)0,/=2,:Gm((}R3m)03*/8)*,*{-(,()@)9,/=2)(,/=2,:Gm(()m}CC)9239)*)(G-*,*t5(11)43(1.8)<7(A,0k08)/\
)1,/=2)9sh((;*1)/)1,.=2)9D((1)1,*2-1).M5(11)?,_)2A(11~Uf0dF\\Q*z*x)(7(}r-R08)(,}O(23\\)(7(}M03J)R3K/8,*)(7(:-<)]\
G,*{-/)(7(~9-4)/)4HC-6)6,*}2C-b,*=3;)(7(03/.F.8)608);)]2-4,()4)<H-4C3]);)(7((-X,(M-:=-?)W2,()/,*G)<L):=)4C234)\
K);G3K)(7(;-PO5*)*)W,/=23j)(7(\\3d)(7(P3W)(7(R3@)(7(631)?,/=3f,(39/8)j)9)<L):=,/=2-/)f235)d)9,.=27((30.8)XO08)?\
O5*/8)/+(((3))W)0,0=-Z2+;((((((((((((((((+1(()@)Z2))+1(()0)1230)/,62-/)5M5(1;*1)?O5(/8)W)0,0=-Z2)/+(((-))/+((6\
-3+5:?@1;5IJPjZC\\df`+1(()@)Z2)))3+5(*./049<6KWXR]ba+1(()0)1230)/,)2-/)5M5(11)P)9,*2-9M5(1;*1)(7((-0,(M3:.F)K,.\
H08)K34)W-9;*1,*34)],*2-9,()9)<H-9C3],.,*)0C-?)W2,()/,*G)<L):=-/)9C239)9)K,/G,}St5(Z)],*2-4,()4)<H-@C3])K,.G34\
,()/)@C)?2)921)<):=3K)(7(\\-/)(7(;-<,.=23:)(Y(R-}ZT)}+}93@)}Z}931.8)0O08)<O5*,(30/8)*)0,/=2-<)9,/=2)<)W,/=2+~C(\
(+~g((*3))@)/7((,0=-<2+;((((((((((((((((+1(()<)12))+1(()0)K230)/,02-/):M5(1;*1)<O5(,(30/8)@)/7((,0=-<2)*)0,/=2\
-5)W,/=2+(((-))5)9,/=2+(((-3+5:?@1;5IJPjZC\\df`+1(()<)12)))3+5(*./049<6KWXR]ba+1(()0)K230)/,02-/):M5(11)43K;*1)\
413W,(3?)(7(6)bL08/8)(7(}?0)(7(;-/)(7(}5-9,*{-0,*2)9)(7((-<,.k-:C-@H08/8)(7(R)(7(\\)/,.=27(()?2,0=-5)(7(P2+;(((\
(((((((((((((+1(()52+;((((((((((((((((+1(()/,*2-/)@M5(11)?,*{,4=-@234.8):O5()(7(P)?,0=2-/)(7(\\-:7((-1):)0,.=27\
(()9,*nC,0=2+;((((((((((((((((+1(()/)1,0=2+;((((((((((((((((+1(()(7(i0-/08)/)0)(7(\\)46r;*1)9,/H5(,*3/)9,/G,*{,\
*23:/8)(7(R-1)(7(\\-5)/,.=27(()?2,0=-X2+(((3))(7(P-P)5)9)/G,.=27(()?2,0=-52)X)P2+(((+~.*+1(()1)52))+1(()/):M)/,\
*23/5(11.8)(7(}=-/,:k08)(7(L-/O5*)4)/,4=23:)43//8)/)/+((i*-))/+((6-3+E*--)/+((v*->)/+((r-V+E*-A+g*-^)/+((u*-Y)\
/+(()-7+E*-l)/+((q*-y)/+((}5-m+E*-}-+g*-}W+E*+1(v*)/)/+((B*-}`)/+(((-o+E*-}*)/+((_*-}V)/+((8-~a+E*-}w+g*-}N)/+\
((}4*-}L)/+((o-D+E*-h)/+((E*-}.)/+((}=-}1+E*-}^+g*-~A+g*+1(_*)/)-)A+E*--)h)}^+E*-A+g*+1(i*)/)}*)}w+E*-}*)l)}-+\
E*-l+g*+1(B*)/)^)}W+g*+1(r)/)}N)~A+E*+1(8)/)-)A+E*+1(6)/)}*)l+E*+1(()/)3))+g*-))~a)}V+g*-3+E*--)D)}L+g*-A)m)y+\
g*-^+E*-l)7)Y+g*-Y)}1)}.+g*-7+g*-y+E*>d+N*-m+E*+1(E*)/)o)}`+g*-}-)V)>+g*->+g*-V)l)y+g*>d+N*-l+g*+1(q*)/)))3+g*\
-))A)^+g*-3)Y)7+E*-A+g*>d+N*-^+g*+1(}4*)/)}-)>+E*->)3)A+E*>d+N*-3+g*+1(u*)/)-)m+g*+1(}=)/)V)l+E*+1(}5)/)))^+E*\
+1(o)/)>)3+E*+1())/,B.2-/):M5(1)(7(}=3/1)/,0k0F)(7(L-/O5*)4)/,4=23:)43//8)/+((}=3))/)/+((6-3)/+((r--+g*->)/+((\
)-V)/+((}5-A+g*-^+E*+1(}=)/)/+(((-Y)/+((8-7+g*-l)/+((o-y))+g*-m+g*+1(}5)/)3)-+E*-3)y))+E*-)+g*+1(r)/)Y)7+E*--)\
V)A+E*-V+g*+1(8)/)>)^+g*+1(o)/)l)m+E*+1())/)3))+E*+1(6)/)-)V+E*+1(()/,B*2-/):M5(1)(7(}=4)/1,.M5()(7(L-/O5()4)/\
,4=23:)43//8)/)/+((6-))/+((o-3+g*+1(o)/)/+(((--)/+(()->+g*+1())/)))3+E*+1(6)/)-)>+E*+1(()/,8G-/):M5(11)\\)(7(=)\
46}?/)<O08)(7(i008)4)0,4=2-/)4+(((+1(()/)4+((6+1(6)(7(i0)0,()46r1)(7(~0)?,0=2-/,()9)9,*nC,0=2+;(((((((((((((((\
(+1(()/+;((((((((((((((((+1((1.8)J-9O08,(3J;*1,))(7(}Z-/)/,)}3C34,*30)/,*t08)(7(}?0)@23@/8)@)0,4=-<2-J)9)<2-<+\
((6-))J+(((-3+N*)<+(((--)J+((6->+N*+E*+1(6)J)-)3+N*)))>+N*+g*+1(()0,*2-0)4M5(1)9)4,4=23J,)3<)/34)/,)}25*/8,),*\
)4,)G-4)4,*}2C-0)0,)}3C31)@)<,4=235)J+((63))J+(((33,(30/8)5)0,4=-X2-:):+(((--)))9)X2-X+(((->+N*)3)X+((6-V+N*+E\
*-A+N*):+((6-^)3)>+N*)))V+N*+g*->+N*+E*+1(6):)-)>+N*)^)A+N*+g*+1(()0,*2-0)1M5(1)J,)23J)<,)2-<)/H5(1;*1)9)4,4=2\
3J1)(7(6-/)?2-?)/)bLH5(11);)C23C.8.8)6O5()(7(}.-?,.H5();)a2-/,()/)?H-/C3a);)(7(o-:,(M-6=-<)I2,()(7(}N,*G)?L)6=\
)/C2)R);G3R)(7(}Z-@08).)I,/=231)(+@(}u3))(7(r35)(7(~03X)(7(})3I)(7(83;)<,/=3P,(39/8)9)5L30)1)9)?L)6=,/=2-/)P23\
b.8):O08)<O5*/8)/)))I)0,0=2+(((+N*+1(()0);230)/,62-/)bM5(1;*1)<O5(/8)/)))I)0,0=-j2+(((+N*-3)))X)j2+(((+N*--+5:\
?@1;5IJPjZC\\df`+1(6)/)3)-+5(*./049<6KWXR]ba+1(()0);230)/,)2-/)bM5(11)9,*2-9)@M5(113I;*1,(3</8)I39)(7(o-0,(M3;)\
(7(}.3?.F)R,.H08)9-4;*1)a,*2-I,()?)It-IC3a,.,*)0C-/)92,()(7(}N,*G)?L);=-6)IC234)R,/G,}St08,*3R)4;*1)a,*2-I,()?\
)It-IC3a)R,.G3R,()6)IC)/2)4213I)(7(r-6)(7(}ZL-:)(7(8)<L-/23@)?);=3?)(m(}u3}o)(Y(})-}Z}93;.8)0O08):O5*,(30/8).)\
0,/=2-:)9,/=2)}o);)/,0=2+(((-)+3(}R}1(():)4,/=2)}o))+3*}R}1(()0)?230)/)62-/)@M5(1;*1):O5()}ZT)}+}93:)}o+R3),(3\
0/8).)0,/=2-1)9,/=2)));)/,0=-52+(((+N*-3))):)52+(((+N*--+5(*./049<6KWXR]ba+1(()1)4,/=2)3)-+5:?@1;5IJPjZC\\df`+1\
(()0)?230)/)62-/)@M5(11)<,*2-<)bM5(11)C)(7(}rH5(111~{)0dF\\Q*z*}S)(7(}X-608)(,}@(23\\)(7(}603K)63;/8,*)(7(:-9)RG\
,.{-4)(7(}u-0)0)4tC-])],*}2C-P,.=35)(7(034)(7((31.F.8)]08)5)R2-0,()0)9H-0C3R)5)1,(M-?=-:)a2,()4,*G)9L)?=)0C234\
);)5G3;)(7(;-bO5*)*)a,.=23j)(7(\\3d)(7(P3a)(7(R3@)(7(63I):,.=3f,(30/8)j)0)9L)?=,.=2-/)f23J)d)0,.=27((3<.8)1O08)\
:O5*/8)/+(((3))a)<,0=-Z2+;((((((((((((((((+1(()@)Z2))+1(()<)I23<)/,62-/)JM5(1;*1):O5(/8)a)<,0=-Z2)/+(((-))/+((\
6-3+5049<;5IJR]ba\\df`+1(()@)Z2)))3+5(*./:?@16KWXPjZC+1(()<)I23<)/,)2-/)JM5(11)b)0,*2-0M5(1;*1)1,(M3@.F);,.H08)\
;3<)a-4-0-:;*1,*3<)R,*2-0,()0)9H-0C3R,.,*)1C-?)a2,()4,*G)9L)@=-/)0C230);,/G,}St08)0-43:)0;*1)R,*2-4,()4)9H-4C3\
R,()/)4C)?2)023:);,zn,.k08):-4;*1)R,*2-4,()4)9H-4C3R,()/)4C)?2):234)4);,4G,}St5(Z)R,*2-<,()9)<t-IC3R);,0G3<,()\
/)IC)?2)421)9)@=3@)(7(\\-/)(7(;-;,.=23I)(Y(R-}ZT)}+}93J)}Z}93b.8)1O08);O5*,(39/8)*)9,.=2-;)4,.=2);):,.=2);)0,.=\
2);)a,.=2+~L((+}{((*+}{((.+}{((/3))J)/7((,0=-;2+;((((((((((((((((+1(();)b2))+1(()9)@239)/,02-/)IM5(1;*1);O5(,(\
39/8)J)/7((,0=-12)*)9,.=2-;)0,.=2);)a,.=2+~C((+~g((*-));)4,.=2);):,.=2+~C((+~g((*-3+5049<;5IJR]ba\\df`+1(()1)b2\
)))3+5(*./:?@16KWXPjZC+1(()9)@239)/,02-/)IM5(11)<3;;*1)413a,(34)(7(6)PL08/8)(7(}(/)(7(;-/)(7(r-:,*{-?,*2):)(7(\
(-<,.k-9C-1H08/8)(7(R)(7(\\)/,.=27(()42,0=-I)(7(P2+;((((((((((((((((+1(()I2+;((((((((((((((((+1(()/,*2-/)1M5(11\
)4,*{,4=-1230.8)9O5()(7(P)4,0=2-/)(7(\\-97((-@)9)?,.=27(():,*nC,0=2+;((((((((((((((((+1(()/)@,0=2+;((((((((((((\
((((+1(()(7(B0-/08)/)?)(7(\\)06}3;*1):,/H5(,*3/):,/G,*{,*239/8)(7(R-@)(7(\\-I)/,.=27(()42,0=-J2+(((3))(7(P-b)I):\
)/G,.=27(()42,0=-I2)J)b2+(((+}t*+1(()@)I2))+1(()/)9M)/,*23/5(11.8)(7(}5-/,:k08)(7(~L-/O5*)0)/,4=239)03//8)/)/+\
((i*-))/+((6-3+S*--)/+((v*->)/+((r-V+S*-A+[*-^)/+((u*-7)/+(()-Y+S*-l)/+((q*-y)/+((}5-m+S*-}-+[*-}W+S*+1(v*)/)/\
+((B*-}`)/+(((-o+S*-}*)/+((_*-}V)/+((8-~a+S*-}w+[*-}N)/+((}4*-}L)/+((o-D+S*-h)/+((E*-}.)/+((}=-}1+S*-}^+[*-~A+\
[*+1(_*)/)-)A+S*--)h)}^+S*-A+[*+1(i*)/)}*)}w+S*-}*)l)}-+S*-l+[*+1(B*)/)^)}W+[*+1(r)/)}N)~A+S*+1(8)/)-)A+S*+1(6\
)/)}*)l+S*+1(()/)3))+[*-))~a)}V+[*-3+S*--)D)}L+[*-A)m)y+[*-^+S*-l)Y)7+[*-7)}1)}.+[*-Y+[*-y+S*>}-+U*-m+S*+1(E*)\
/)o)}`+[*-}-)V)>+[*->+[*-V)l)y+[*>}-+U*-l+[*+1(q*)/)))3+[*-))A)^+[*-3)7)Y+S*-A+[*>}-+U*-^+[*+1(}4*)/)}-)>+S*->\
)3)A+S*>}-+U*-3+[*+1(u*)/)-)m+[*+1(}=)/)V)l+S*+1(}5)/)))^+S*+1(o)/)>)3+S*+1())/,B.2-/)9M5(1)(7(}53/1)/,0k0F)(7\
(~L-/O5*)0)/,4=239)03//8)/+((}=3))/)/+((6-3)/+((r--+[*->)/+(()-V)/+((}5-A+[*-^+S*+1(}=)/)/+(((-7)/+((8-Y+[*-l)\
/+((o-y))+[*-m+[*+1(}5)/)3)-+S*-3)y))+S*-)+[*+1(r)/)7)Y+S*--)V)A+S*-V+[*+1(8)/)>)^+[*+1(o)/)l)m+S*+1())/)3))+S\
*+1(6)/)-)V+S*+1(()/,B*2-/)9M5(1)(7(}54)/1,.M5()(7(~L-/O5()0)/,4=239)03//8)/)/+((6-))/+((o-3+[*+1(o)/)/+(((--)\
/+(()->+[*+1())/)))3+S*+1(6)/)-)>+S*+1(()/,8G-/)9M5(11)\\)(7(}r)06~b/)<O08)(7(B008)0)?,4=2-/)0+(((+1(()/)0+((6+\
1(6)(7(B0)?,()06}31)(7(8)4,0=2-0,():):,*nC,0=2+;((((((((((((((((+1(()0+;((((((((((((((((+1((1.8)K-:O08,(3K;*1,\
))(7(}N-0)0,)}3C3?,*3<)0,*t08)(7(}(/)1231/8)1)<,4=-K2-/):)K2-K+((6-))/+(((-3+U*)K+(((--)/+((6->+U*+S*+1(6)/)-)\
3+U*)))>+U*+[*+1(()<,*2-<)?M5(1):)?,4=23K,)3/)03?)0,)}25*/8,),*)?,)G-?)?,*}2C-<)<,)}3C3@)1)/,4=23I)K+((63))K+(\
((33,(3</8)I)<,4=-J2-9)9+(((--))):)J2-J+(((->+U*)3)J+((6-V+U*+S*-A+U*)9+((6-^)3)>+U*)))V+U*+[*->+U*+S*+1(6)9)-\
)>+U*)^)A+U*+[*+1(()<,*2-<)@M5(1)K,)23K)/,)2-/)0H5(1;*1):)?,4=23K1)(7(6-0)42-4)0)PLH5(11)5)C23C.8.8)]O5()(7(o-\
:,.H5()5)X2-4,()4):H-4C3X)5)(7(7-],(M-9=-?)W2,()(7(}-,*G):L)9=)4C2)6)5G36)(7(}N-P08).)W,.=23@)(+?(}e3))(7(~03I\
)(7(83J)(7(}Z3W)(7(}.35)?,.=3b,(30/8)0)IL3<)@)0):L)9=,.=2-/)b231.8)]O08)?O5*/8)/)))W)<,0=2+(((+U*+1(()<)523<)/\
,62-/)1M5(1;*1)?O5(/8)/)))W)<,0=-j2+(((+U*-3)))J)j2+(((+U*--+5:?@1PjZC;5IJ\\df`+1(6)/)3)-+5(*./6KWX049<R]ba+1((\
)<)523<)/,)2-/)1M5(11)0,*2-0)PM5(113W;*1,(3?/8)W3<)(7(7-5,(M31)(7(o39.F)6,.H08)<-03:)0-4;*1)X,*2-4,()4)9H-4C3X\
,.,*)5C-W)<2,()(7(}-,*G)9L)1=-/)4C23:)6,/G,}St08,*36):-0-4;*1)X,*2-4,()4)9H-4C3X,()/)4C)W2):234)6,zn,.k08,*36)\
4-0;*1)X,*2-0,()0)9H-0C3X)4)W2,()/)0C230)6,4G,}St08,*36)0;*1)X,*2-X,()9)Xt-]C3X)6,0G36)0)W2,()/)]C213W)(7(~0-]\
)(7(}NL-@)(7(}.)?L-/23I)9)1=31)(y(}e3}o)(Y(}Z-}Z}93J.8)5O08)@O5*,(39/8).)9,.=2-5)<,.=2)}o)J)/,0=2+(((-)+`(}M}.\
(()5):,.=2)}o))+`*}M}.(()5)4,.=2)}o))+`.}M}.(()5)0,.=2)}o))+`/}M}.(()9)1239)/)]2-/)IM5(1;*1)@O5()}ZT)}+}93@)}o\
+X3),(39/8).)9,.=2-5)<,.=2)))J)/,0=-b2+(((+U*-3)))@)b2+(((+U*--+5(*./6KWX049<R]ba->+~R((()5):,.=2)>+~R((*)5)4,\
.=2)3)-+5:?@1PjZC;5IJ\\df`-3+~R((()5)0,.=2)3+~R((*)9)1239)/)]2-/)IM5(11)?,*2-?)PM5(11)C)(7(}XH5(111~Q00ZF/Q*z.}\
S>(,oG-9A()9T(h(R)9).).,*{,*2-<)/C-;D(;)9)<).)/,.kC-5D(:)9);)52,*G6~`/-:D(6)9)*):s,:6p/-?D(A)9)*).s,:6p/-JD(7)\
9)*):,.{-6s,)6p/-KD(}-)9.z.8):,BB_(H5():}_,.H5()9)*):,(6~Q.)9)9Y((->h(R)9)*):,*6~Q.)9Y((;*1)9)*):,(})((((((Ec6\
~f.)9)9Y((->h(R)>1h(\\.8)*7((O5():,/=-<08)?,()<}(1(1).08).,*=3I,(3</8)J)<,/=-@2-W)1)I6~J/-)+3(}l-V}.(()W))+3*}l\
-A}?)A)0C-A}.(0)A}?3A)<);H08)?)@2-@)A}.(0)@)V}.((1.8)<O5()<)5}35()?):)<G,/=2-@)A}.(0)@)V}.((1)1)<,*=2,*2)I}=31\
)<,*2-<).M5(11)>T)}+}9)?)?)>}9K(():,0H5()4)4u)4)/,.kC):}8}K}l+X3),(3</8)K)<,4=-.2-0))).)?2-.+(((-3).+((6--+504\
9<;5IJR]ba\\df`+U*+1(6)0)))3)-+5(*./:?@16KWXPjZC+U*+1(()<,*2-<)6H5(11)()*)/,.=7(q:)9,:2,76}b.)9,o2A(1}J00ZF/Q*z\
.x>(,oG-9A()9T(h(R)9).).,*{,*2-<)/C-;D(;)9)<).)/,.kC-5D(:)9);)52,*G6~`/-:D(6)9)*):s,66p/-?D(A)9)*).s,66p/-JD(7\
)9)*):,*{-6s,)6p/-KD(}-)9.z.8):,BB_(H5():}_,.H5()9)*):,(6~{.)9)9Y((->h(R)9)*):,*6~{.)9Y((;*1)9)*):,(})((((((Ec\
6}O.)9)9Y((->h(R)>1h(\\.8)*7((O5():,0=-<08)?,()<}(1(1).08).,*=3I,(3</8)J)<,0=-@2-W)1)I6~J/-)+3(-V}1(()W))+3*-A}\
x)A)0C-A}1(:)A}x3A)<);H08)?)@2-@)A}1(:)@)V}1((1.8)<O5()<)5}35()?):)<G,0=2-@)A}1(:)@)V}1((1)1)<,*=2,*2)I}=31)<,\
*2-<).M5(11)>T)}+}9)?)?)>}9K(():,.H5()4)4u)4)/,.kC):}8}K+R3),(3</8)K)<,4=-.2-0))).)?2-.+(((-3).+((6--+5:?@1;5I\
JPjZC\\df`+N*+1(6)0)))3)-+5(*./049<6KWXR]ba+N*+1(()<,*2-<)6H5(11)()*)/,.=7(i:)9,:2,76}b.)9,o2A(1U*.:F9z).08)*,_\
}V234)*,B3239)(,_623<)(,B323:)(,_}V23?)*,_623@)0s3I)/s3J,(3//8)()/,.=-02}L((36)0)<2}L((3K)*)02-1)0):2}L(()0)?2\
}L((T)}h}6-W)0)@2-;}L(()1}L((T)}h}6)Jz)I}+x-5}7(();)5T)}+}7(()0)92)5)W}Xs)6)KT)}h}6x-5}7(()0)42)5T)}+}7(()/,*2\
-/).M5(11)()*).6~P*1W()*).6}k/)()*).6~P*1W()*).6}k/)()*).6~+.1~NI.ZF5Q>(,u*G-9A()9)*+K-)+1(}5)9)(+K+1(8)9))+1(\
()9)(,42+K+1(i*)9)*,/2+K+1(r)9)(,.2+K+1(o)9)()*}:,~s~c}\\~i*}:-<+K-)+1(B*)9))+1())9)<,02+K+1(}=)9)<,*2+K+1(6)40\
8).7(()(2+K3m).7(;3<).7(:3:)0,_623?).7(0)*2+K-y>j+p*3Y,(3./8)m-)-3--3>):08))):).,.=2-(+((o+p*3))3)(+((6+p*3-)3\
)(+(((+p*3>)3)(+(()+p*331.Q)<O08)Y>}\\*+p*3V)Y>~3*+p*3^)Y>y+p*3l)Y;*1)<).,.=2-(+((o)y+p*3V)(+(())y+p*3^)(+((6)y\
+p*3l)(+((()y+p*13A)Y>~`*+p*3Y,*3(/8)))V+p*3))3)^+p*33)-)l+p*3-)>)A+p*37.Q)(,*n08)V,5+};*)V,X+s*+r))+|->,J+};*\
)>,K+s*+r)))>+p*->+|-),Z+};*)),9+s*+r)>))+p*->+|-),9+};*)),Z+s*+r)>))+p*->+|3V)^,5+};*)^,X+s*+r)3+|-),J+};*)),\
K+s*+r)3))+p*-3+|-),Z+};*)),9+s*+r)3))+p*-3+|-),9+};*)),Z+s*+r)3))+p*-3+|3^)l,5+};*)l,X+s*+r)-+|-),J+};*)),K+s\
*+r)-))+p*--+|-),Z+};*)),9+s*+r)-))+p*--+|-),9+};*)),Z+s*+r)-))+p*--+|3l)A,5+};*)A,X+s*+r)7+|-),J+};*)),K+s*+r\
)7))+p*-A+|-),Z+};*)),9+s*+r)A))+p*-A+|-),9+};*)),Z+s*+r)A))+p*-7+|;*1)3)^,K+};*)^,J+s*+r)3+|-3+p*->)>)3,d+};*\
)3,/+s*+r+|-3+p*-^)3)))V,K+};*)V,J+s*+r))+|-)+p*-3)3)),d+};*)),/+s*+r+|-)+p*-3))))+5./(*9<04@1:?IJ;5+|-),P+};*\
)),:+s*+r)3))+p*->+|-V+5./(*9<04@1:?IJ;5+|-),P+};*)),:+s*+r)^))+p*-3+|3^)-)l,K+};*)l,J+s*+r)-+|-)+p*--)-)),d+}\
;*)),/+s*+r+|-)+p*--)))V+5./(*9<04@1:?IJ;5+|-),P+};*)),:+s*+r)-))+p*--+|3l)7)A,K+};*)A,J+s*+r)7+|-)+p*-A)A)),d\
+};*)),/+s*+r+|-)+p*-A)))V+5./(*9<04@1:?IJ;5+|-),P+};*)),:+s*+r)A))+p*-7+|1)V)(,4=)92,)G-*+((6-A+p*3V)>)*+(((-\
>+p*3))^)A+p*3^)3)>+p*33)l)A+p*3l)-)>+p*3-)A+p*3A)7)>+p*3>)(,*2-(,9M5(1.8.8.8.8)/I..(*1)0).,/=2-()A)>+5:?@1PjZ\
C;5IJ\\df`+1(6)()A)>+5(*./6KWX049<R]ba+1(()()V))+5:?@1PjZC;5IJ\\df`+1(}=)()V))+5(*./6KWX049<R]ba+1(}5)()^)3+5:?@\
1PjZC;5IJ\\df`+1(r)(,8G)^)3+5(*./6KWX049<R]ba+1(()()l)-+5:?@1PjZC;5IJ\\df`+1(o)()l)-+5(*./6KWX049<R]ba+1();.1)0)\
.,.=-*2-()>+1(()*)?2-*)A+1(()()-+1(6)*)l+1(6)()3+1())*)^+1())())+1(o)*)V+1(o;*1)0).,.=2-()V))+|+1(o)()^)3+|+1(\
))()l)-+|+1(6)()A)>+|+1((1).,62-.)4H5(11)9,u*2A(1~5;/dF6Q*z>(,82-:A().,/}308)*,_623;)(,_6235/8):)()@,.=-02-9+(\
((--)0)52-/+(((-m+|>~(*+|+1(()*)02-4+((()0);2-<+((():)9+((6-A)/+((6-}-+|>~(*+|+1(6)4+((63))<+((63V):)9+(()-7)/\
+(()-}*+|>~(*+|+1())4+(()3Y)<+(()3y):)9+((o-}W)/+((o-}`+|>~(*+|+1(o)m+p*33)-+p*3^)V)}-+p*3-)))A+p*3l)y)}*+p*3>\
)Y)7+p*3V)}`)<+((o+p*3A)}W)4+((o+p*3)):30,*3?/8)/)03/)))A+p*3))V)>+p*3V)l)-+p*3l)^)3+p*3^.Q)?,*n08)A,5+};*)A,X\
+s*+r))+|-A,J+};*)A,K+s*+r)))A+p*-)+|-A,Z+};*)A,9+s*+r)))A+p*-)+|-A,9+};*)A,Z+s*+r)))A+p*-A+|37)>,5+};*)>,X+s*\
+r)V+|->,J+};*)>,K+s*+r)V)>+p*-)+|->,Z+};*)>,9+s*+r)))>+p*-)+|->,9+};*)>,Z+s*+r)))>+p*->+|3Y)-,5+};*)-,X+s*+r)\
l+|--,J+};*)-,K+s*+r)l)-+p*-)+|--,Z+};*)-,9+s*+r)))-+p*-)+|--,9+};*)-,Z+s*+r)))-+p*--+|3y)3,5+};*)3,X+s*+r)^+|\
-3,J+};*)3,K+s*+r)^)3+p*-)+|-3,Z+};*)3,9+s*+r)))3+p*-)+|-3,9+};*)3,Z+s*+r)))3+p*-3+|;*1)))A,K+};*)A,J+s*+r))+|\
-A+p*-))))A,d+};*)A,/+s*+r+|-A+p*-))A)3+5./(*9<04@1:?IJ;5+|-A,P+};*)A,:+s*+r)))A+p*-A+|37)V)>,K+};*)>,J+s*+r)V\
+|->+p*-))))>,d+};*)>,/+s*+r+|->+p*-))>)3+5./(*9<04@1:?IJ;5+|->,P+};*)>,:+s*+r)))>+p*->+|3Y)l)-,K+};*)-,J+s*+r\
)l+|--+p*-))))-,d+};*)-,/+s*+r+|--+p*-))-)3+5./(*9<04@1:?IJ;5+|--,P+};*)-,:+s*+r)))-+p*--+|3y)^)3,K+};*)3,J+s*\
+r)^+|-3+p*-))))3,d+};*)3,/+s*+r+|-3+p*-))3)3+5./(*9<04@1:?IJ;5+|-3,P+};*)3,:+s*+r)))3+p*-3+|13}W)A)}`+p*3))>)\
}*+p*3V)-)}-+p*3l)3)m+p*3^)/+((o-}`)?+K-3+p*)7+p*3A)/+(()-}*)3+p*)Y+p*3>)/+((6-}-)3+p*)y+p*3-)/+(((-m)3+p*)}W+\
p*33)93039)?,*2-?,9M5(1)4)^+1(()<)3+1(()4)l+1(6)<)-+1(6)4)V+1())<)>+1())4))+1(o)<)A+1(o)@,W230)@,62-/3@).)0t5(\
11).)/t08)*,_6239)(,_6231/8)*)/,.=-02-4)()027(()0)127(()0)92-0}L(()4}L((T)}h}66}y/-oT)}+}7(()0)o}7(()/,*2-/).M\
5(11):,8GA(1~Y;.dF6Q>(,u.G-/A().08)(,_6231)(,B323;)(,_}V235)/,8G3@/8)/)1):,4=-02-4+(((+1())/)4+((6+1(o)@)0);2-\
4+((6+1(6)@)4+(((+1(()/)0)52-4+((6+1(}=)/)4+(((+1(}5)/)()?,.=-42-0+(((-}W+1(u*)*)42-9+((()/)0,_62+(((-V+1(_*)9\
,_62-I+(((3^)/)0,B32+(((-}`+1(q*)9,B32-J+(((3}*)/)0,_}V2+(((-l+1(B.)9,_}V2-6+(((3A)/)l)}`)}W)V+|+|+|>~(*+|+1(B\
*)/)0+((6-7+1(}4*)9+((63-)/)0,v62+(((-Y+1(v*)9,v62-K+(((3>)/)0,i32+(((-y+1(E*)9,i32-W+(((33)/)0,v}V2+(((-m+1(i\
.)9,v}V2-X+(((3))/)m)y)7)Y+|+|+|>~(*+|+1(i*)}W+p*3}-)^)V+p*3V)}*)}`+p*3^)A)l+p*3l)-)7+p*3-)>)Y+p*37)3)y+p*3y))\
)m+p*3Y,*30/8)y)Y+p*3A)-)7+p*3-)^)l+p*3m)}-)V+p*3^.Q)0,*n08)7,@+};*)7,b+s*+r)-+|-),]+};*)),1+s*+r)A))+p*->+|-3\
,5+};*)3,X+s*+r)-)Y,Z+};*)Y,9+s*+r)A+|-A+p*-))3+p*-3+|--,4+};*)-,C+s*+r)>)A,1+};*)A,]+s*+r))+|->+p*-))-+p*-7+|\
3Y)>,C+};*)>,4+s*+r))+|-),a+};*)),?+s*+r)3))+p*-y+|3}*)V,@+};*)V,b+s*+r)^+|-),]+};*)),1+s*+r)m))+p*->+|-3,5+};\
*)3,X+s*+r)^)l,Z+};*)l,9+s*+r)m+|-A+p*-))3+p*-3+|--,4+};*)-,C+s*+r)>)A,1+};*)A,]+s*+r))+|->+p*-))-+p*-V+|3l)>,\
C+};*)>,4+s*+r))+|-),a+};*)),?+s*+r)3))+p*-^+|;*1)7,9+};*)7,Z+s*+r)-+|-),1+};*)),]+s*+r)A))+p*->+|-3,j+};*)3,<\
+s*+r)-)Y,R+};*)Y,;+s*+r)A+|-A+p*-))3+p*-3+|--,R+};*)-,;+s*+r)>)A,K+};*)A,J+s*+r))+|->+p*-))-+p*-7+|3Y)>,@+};*\
)>,b+s*+r))+|-),W+};*)),I+s*+r)3))+p*-y+|3}*)V,9+};*)V,Z+s*+r)^+|-),1+};*)),]+s*+r)m))+p*->+|-3,j+};*)3,<+s*+r\
)^)l,R+};*)l,;+s*+r)m+|-A+p*-))3+p*-3+|--,R+};*)-,;+s*+r)>)A,K+};*)A,J+s*+r))+|->+p*-))-+p*-V+|3l)>,@+};*)>,b+\
s*+r))+|-),W+};*)),I+s*+r)3))+p*-^+|1)y)/)0,4=2-<+((6+p*3-)^)<+(((+p*3}-)7)<+((r+p*3y)Y)/)0,*2-4,4=2-R+((6+p*3\
7)V)<,8G+(((+p*3^)l)R+(((+p*3V)}*)<+((}=+p*)0+K-)+p*3Y)<+((}5+p*))+p*3l)4-0,9M5(1)9)}-+1(()6)l+1(()J)^+1(()I)V\
+1(()X)Y+1(()W)y+1(()K)7+1(()9)-+1(6):,*23:)?,:2-?).H5(11)/,u.2A(1~M.*JF>(,i3G-/A().08)*).).,*{-;G-?,.=235)/,v\
6234,(3./8,B0)?).G-0)0,B0}3C-0,.=-:)42,0G,(D(()*).,.=-923@):O-IO08)/,62)@):}(@((1)9)5239);).G-<)0)0)<tC,.=-<O-\
JO08)4)9)<}(@((1)(7(036)(7(()/)4D(;)/T(h(()/)/,62-1D(:)6)/,.)1)06v.)IO08)@)1):}(@((1)JO08)9)4)<}(@((1).,B02-.)\
?H5(11)/,i32A(1~w*/F)*sT*x,}@.6~/.-.O08,*J1)(7((-00F)(7(0,}@.L,72-/08).)0)/}(@((1)(7((4,(16~5/)()*D(0)().D((,(\
1~g.*F*z)*)*Y(:-9)0sTcxT_eee`}|xh(:.8)*7((-*)9}92-4,()*C-*O5()0O5()4)/)0}(@((1)()*D(0)().D((1}L(.8.8.8)(I.(*.1\
)*).,.=2}N((J1)*).,.=2}L((J1)*).,/=2Y((1^(.8.8.8)(,?GI.(*.1)*)*).6}IJ1)*)*).6~@11}Q4.?F/z>(,i3G-0A(.8)(7((5()*\
7(R-90z)*Y())9Y((z4T(1)*Y(7x3I.8)*7((-9,*k08)(7(}D639)(7(:)9)*7(o-40z)*Y())4}L((z4T(1)Ix6}y/35.8.8.8).,*GI..(*\
1)/)5}7(_6)/)5T)}+}7((;/1)5T)}+)5~:351)/)5+W+1((;*1.8)()*6~y.O08)(7(03<;*1,*34)*7(6O5.)/,i0)9,J2,Eeee/n).,*k-?\
=).,.kC,.=23@)(,}D6231)(,:23;)/39/8)*7(R):,/=2Y((35)(7(03<)*Y(73J)0T(h(}+3)0)5)Jx-5T)}+}7(B3)0)5}9-4D(}63)4,eQ\
t5*);):,()<,*MC,.=-427(()4)127(()0,B32).)0)9)9)*7(P):,.=27((-4,J2,Eeee/n)?=,.=2)@tC-<)46v..8)0)<M5()4,.=)?=-<O\
5()9)0)<}(@((1)9)4)?=,.=239,*34):,*2-:)*7(6H5(1;.1,(34)<,*t5*)0,(D(}+3)0)I}9-9D(}63)0)IT)}+}7(B3)0)*7(o-4D(}?3\
.8.8)4O5()*Y()T*}<5()9,BxH5*1)*)06~x*)0)0,_62D(}?3)0T(h(B3)0)0D(}+31)(7(:)(7(}D6)0,B32).)/)*7((6v.1,*341)0,i32\
A()41~B*.F.8)*7(RO5()*7(PO5()*Y()T*}<5()*7(6-/)(7(0H5(,*3.)/,*k5()*7(()/,9=}33.1).1~(4.1F*z>(,6G-<A(.8.F.8,_}*\
7((-.08)(,623:)(,}Q*23?)(,}P(23@,_}*3//8.8).7(()(7((M5().7(;)(7(;M5().7(0)(7(0M5().7(:)(7(:M5().7(}X-9)(7(}XM5\
()908).,}Q*231).,}P(23;,(30/8);)0,.=-427(()4)@27((M5.)4)127(()4)?27((M5.)0,*2-0)9M5(11).,62):6p.5/)/7((3.1).,q\
*23/).7(q*-.5(11)*,(D((>(,i4G-.A().,_:+(((+1(:).,:2)().,P26}d/-/O08)<).Y(6h(:1).,i42A()/5.)<Y(:-5TBBBB:}{08,/3\
/;/1)(3.)5TBBB)}u0z)5}93(,_}*7((-008,*34,_}*39/8.8.8)4,ct5()07(}P*)(2-/,BBB)t5()0,q*239)4,*234)/3(;*1)9)07(q*D\
(()0)07(~1*,*G-/D(~1*)/5()06~5/1)97((-05(11)<Y(:4)51}930>(,6G-(A()06}(.-/08)(T(h(:)(,(D(0)()/,}+Q)/G,cn2,}O02D\
(()().)/6}d/Z)/)0D(}P*1)(,62A()*)/-.D(().O08,*3/;/1).,*D(~1*)5T}dBB)~\\08,(3/;/1,.;*1)/).7(q*D(()*).D(().7(~1*,\
*213().)(D(~1*,(3/).,_}*7((D(q*,_}*)*7((D((1)<,62A()/1}).*F*z>(,i4G-*A()*,_:+(((+1(:)*,:2)()*,P26}d/3()*Y(63.)\
*,i42A(TF).)(C1f**F)(,02-.,0)*).6B*)()*7((D((1}{**F)()*7((-.D(}D6)().D((.8)(7(}O65()().D(}P6)(,BK2-.,:)*).6B*)\
(}*(}+=,*M5()(,B~a2-()*)(6}?.11~0()(7(8)*).)(7(}ZK((.8)(7(;5()(7(P,*M5().,:2-*)(7(0-(,*G,*{)*)(,.=,~Wn26}C11~0\
()(7(8)*).)(7(}ZK((.8)(7(;5()(7(P,*M5().,62-*)(7(0-(,*G,*{)*)(,/=,}=n26}r11}Q5/dF0Q0z)(,)2-j)(7(P,}.L2,}.G3?,*\
3])(7((3b.8.8.8)(7(0-Z,.GI..*(1)b7(P,*t3];*1,(3]1)(7(:3I)?7(}N31)?7(o3J)?Y(73A.8)*O08;*1)(,}}<23C)(,v~q(23\\)(,\
}+}123a)(,}D723X)(,}D<23R)])I,(Mn3d)*3@/8)43;.8.8)108)1)@)1)@)1HC-<G31;*1)?7(A39)?7()3J)?Y(P3A.8.8.8)(7(P-0,*M\
08)0,.G3/,(30/8)j)/-4,}.L2-/)/7(}N,*G-<D(}N)<08)/)/Y(7T*x-Vh(7)V)/Y((}<5/)/T(h(7)/)/7(o,*2D(o;01)/7()3<)/7(o31\
)/)/+((P+1(7)4,*G3/)0)<)1M},30)45(11)()(7(}Y<)(7(:,.=2D(}Y<;*1)0,*nO5*1)(6B.1)(6~h/)9)@)9)9)@tC-<G31);30)9O5*1\
)?Y((-VT*}S3^)(7(}4<36)V}9-5+K33)<34);30/8)?7(6)JL)623K.F.8)AT(}<5()^)4,.{s~\\5()4)5}I-:)02-9)0t08)(+@(}E<3))03\
//8)R)/,/=2))+1(()/,.2-/)9H5(11)4)5}308)X)0,.=-023W,(3//8)W)/,.=2-P)3+1(6)P)3+1(()/,:2-/):H5(1)0)a23W)?7(6-0+K\
>j+~>*)K+K+p*3))0,/=+K3-)0,.=+K3>,(3//8)W)/,.=2-0)))>+p*+1(6)0))+1(()))-+p*3))/,:2-/):H5(11):)5L3/T(3A)9;*1)R)\
0,/=2)(Y(}E<)Axh(()X)0,.=-92)4)V)ATF~:x-l}9,*2)l)4,*Gs}{C-/D(()9)a2)KD((T()A)/sx-A)A)V|-:C3A)0,*2130):)J23J)4)\
/G-45(11)@)<G3@.8.8)(7(P-/,.H5()@)<,*=H5()<)?7(AM5()0);G-5)/,}.L)j2,E(G-:Y(():Y(7-VTF~:x-^)@)<}I-4):7(}N-/,*G-\
9)4)9HCs-l)^)l}XC-^}9-KL)0234):Y(:3l)0);-9t08/8)4)9)52-/t08)a)9,.=-627((3W)6)X27((36)R)9,/=2Y((3V/8)R)/,/=2)V)\
lx-Vh(()X)/,.=-P2)6D(()a)P2)WD(()/)52-/)4H5(11)9,*2-9)0M5(1):Y(73V):7(}N3/1):)V)^xh(7):)/)KGD(}N)()(Y(}E<)^)lz\
xh(}E<)@)<)KLG3@;*1)0341)d08)4);G3<)\\);,.=239,(30/8)4);M08)9)0,_6L23:)C)0,.=2+?((3),(3//8):)/,.=2-5))+1(6)5))+\
1(()/,:2-/)<H5(11)0,*2-0)IH5(11)@5(11)(,}D~q(230)?)1D(}N)?)JD(o)?)Ah(7)(Y(63A).T*h()).,(D(\\).)(,}D72D(P).)(,}D\
<2D(R).)4D(6).)Ah(:).,(D(0).)*D(().+;((((((((((((((((+1(7)b7(;3*)()4D(}]H)()*D(}DH.8.8)Z,/k08)IO5.)(,v~q(23.)(\
,}+}123;,(3*/8)408)b7(R)*,.=23@,(3/).)*,_6L23</8)<)/,.=-92)@)9);27(()IL,.=27((D(()/,*2-/)4M5(11)*,*2-*)IM5(1;*\
1)]5()0)*)b7(R6~V*1.8)ZI0*((*(1)0)(,}+}12)4)(,v~2*2-06~M.1)01~?..fF4Q)(,()*6~F/)(,*)*,B32-06~F/)*,B}T*234)*,B}\
6*239)*,B}n(23<)*,B}A(23:)(7(:3?>~C3-/8)0)/,/=-.2+(((33)*).2-()(+(((-A+}z-)+1(().):2)3>`)3+g*+~Q*+}c*-3+1(().)\
<2>U*)))A)3+N*>}F*+t-)+}<+1(().)92>Z)3))+}<+1(().)42))+1(()))-+}/3-)>))+r3>)/,.2-/)?H5(1)*)>+}\\*,(M}^(B~K*)*)-\
+}2+}\\*,(M}^(}d~K*1~l..fF9Q)(7((7((3.)(,()*6~U/)().,VG,zH-.)*,B32-06~U/)*,B}T*234)*,B}6*239)*,B}n(23<)*,B}A(23\
:>~K*>~^*).C3A)(7(:3?>~C3-/8)0)/,.=-(2+(((33)()*2-@)@+(((-)+~9))).C-V+1(()():2)3>t)3+[*+~Y*+q*-3+1(()()<2)A)V)\
))3+U*>}D*+O))>}D*+}H).C-)+}<+1(()()92>}`)3))+}<+1(()()42))+1(()))-+}/3-)>))+r3>)/,02-/)?H5(1)*)>+}Y*,(M}^(B~K\
*)*)-+}2+}Y*,(M}^(}d~K*1}***F)*,B32-0)*,.).6~;*)()*).)/6n)(,B32)0).)/6n1m**F)*,B32-/)*,.).6~;*)()*).6~,.)(,B32\
)/).6~,.1~<9.:F0z)()*D(()()*7(\\-/)/,()/,.MC)*7()CD(0)*7(;6}T/3/)(,(D(u<T*35)(T*h(6)()/D(:)*7()34)(T(h(7)(T*h()\
)(+;((((((((((((((((+1(o)(,8GTBBBB6h(()(+;((((((((((((((((+1(~0,*3/)(,*)4)4,*}2C-4D(P)(,)23:)*7()-<08)*,i.23@)\
*7(\\30/8)@)<,*G-<,PL2-?Y((31):)<,}.L2-9)/D(6)9)5h(:)9)1h(()?Y(:3;,(34)00F);););)1F-;)1z}STc~?);x-I)1z}S3;)I}94\
,(130)9)?7(6D(A)9)0D())9);h(P)1)5z35)*7(\\-0,.M0F)?7(R)/L4,(13/)<5(1)()5h(6)(7(P341.8)4,.H5()(7(0,.k5(/8)4,}.L)\
:2-/,}.G-0Y(PT(}<5*)07(A-9s-1)0Y((}<5*)/,E(G-/Y((-;TeeeeJ}{5*)()(7(u<)07(6)07()L2D(u<)/)1);zh(()/)/Y(P)1zh(P)/\
)/7(A)9LD(A)()4,*G-4D(P)4,*t5(11.F.8)(7((7(P-/,*k5()(7(05()4,*M5()(Y())(7(})-0s|08)(,(D(u<)(,/D(0)(,*D(o)()/)0\
LD(})1,(;*1,*13//8)/O08):)4,*G-4,}.L2-/)/+((P+1(7.8).O08,(3.;*1)/)/7(}N).).)/7(A-0}I-.)0LG-0GD(}N)/)/Y(7)0sx-1\
h(7)(7(008)/)/7(o)1)/Y((-;B-5}92D(o)/)1);)5z}Sh(711,*3/;*1)408,(3/;*4)()*7(R)(7(:).L,.=2D(}Y<)(6B.)(6~h/111~2*\
.`F*Q>~-*3))(+;((((((((((((((((+k)(>}D*+}H+}/+}Y*-.08>(,)G3*/8)*)(+1(()*))+1(6).~9,/n,.=-/)*,62},)*)/},y((}((,\
/=,EZ2m((}l}.(()*+((63)).,*G).n-.5(11))1~x*.fF.Q.Q)(O08)*>}F*+H33>~:.;*1)*>}h.+t33>`)*>`+E*+}J*-)>~?.))))+N*-)\
))>}+.+N*>~X.+E*+N*+g*+N*13))*+;((((((((((((((((+}e)3+}/,c+~V*,c+}]*+}\\*-(08>(,)G3./8).)*+1(().))+1(6)(~9,*n,/\
=-/).,62},).)/},m((}(.,/=,EZ2m((}1(().+((63))(,*G)(n-(5(11))1~,*/`F*Q.z>(,oG-*A(.z.8.z)(7(\\O08)(7(P3.)(Y((;*1)\
(7(P-.,*k5*)()(+(((>*+}/-)+1(())+d(133).,.M5()(Y(:T)}h)3}6;*1)(Tu~t}K~Q~)~d~?}K.h(6)*)(+(((+1(P)*Tu~t}K~Q~)~d~\
?}K.h(7)*,72)*,P2T()*,*6~?.)*Y(:3-)*Y((133)()-h(:)(T(h(()()3h(6)*,o2A(1}h**/F>(,6G-.A().)(,726~u*).7((3*.8)(7(\
P,.M08)(7(\\O08,BB*3(;.1)(7(),.M3/1,BB*3()/5()*,BB)t5(,03()*,B6}20F,B))*,ee/n}I,.=4,01)*L3(1).,62A()(1}^**F>(,i\
5G-/A()()/6}m.-(O08)*)/,}\\(}(@(().)/7(})D((1)/,i52A()(1}F..@F*z>(,E*G-4A()4,}k*2)*,}\\(}(@(()4,q(2,(,_(}(1()4,)\
2,(,_(}(1()47(}k*-108)*,023;).,0235)4,}4*23@/8)5)?,.=-927((-I,*M08)4,q(2)92)0)927((-<,()<,(~BC-:D(()4,)2)92):)\
<G-<D(()9)@2)I):G-:)9);27(()<G-9)9):tCD((1)?,*2-?)1M5(11.8)4,}k*2)*6p.5()(7(6)*6}p.3J)(7(0)J}9L-9O5(,()9}(1(1)\
(7(630)(7(03()4)*D(P)4).D(6)4)4,)2D(\\)4)4Y(Ph(:)4)4,q(2D(R)4)4Y(6h(()4,}k*2)()0)4,:2)/)46}c.)4,E*2A(1U0*1F>(,_\
*G-:A(.8)(6}p.r5():,B*2,(,_(}(1():,8G,(,_(}(1()/7((-<7((-908)/7(03;)<,023?)*3//8)9,*G-9,.=-<):,B*22)/,()<)?27(\
(-@,*MCD(();08)<);27(()/L)12311)/)@L3/)95(11,(3;,(3/)47((-97((-<08)47(034)9,023@)*39/8)<,*G-<,.=-?):,8G2)9,()?\
)@27((-5,*MCD(()408)4)?27(()9L)/23/1)9)5L39)<5(11.8.8)(7((-908)(,023?/8)?)9,*G-9,.=-<27((-4,*M08):,B*2)<27(()*\
M5/):,8G)<27(()*M5/1)*)4L3*)95(11,*34;*1)93;1);,.=-9):,8G27((3?):,B*2)927((3@):,(,_(}(1().)12)@)/)02)?)*)46}a*\
);O5()(,023I/8);3</8.8):)<,*G-<,.=-(2-5)57((,*2-9D(():,8G)(27((-J)/23/):,B*2)(27((-6)1231)9)()I27((H5()5,(D(()\
/)9)JLG3/)1)9)6LG31)<5*;/11).)12)@)/)02)?)*)46}a*;(1(1):,_*2A(1~<.*9F>(,i0G-<A(,}c`,}M))(,}Sn,;kC3?)<,}8.2-:,.\
)()/)*6}]*):)0)46e.-(O08)<,}f.2)*6~h.)<7(}4.3@)<7(}f.-108)@,*=3;,(3/)<7(u.3:)430/8,(3():0F/8)0).)<7(}4.)():)(G\
)()<7(}k.-:HC)/)<7(}f.)/G)/)<7(}E.HC):L2L,/=2)@)?7()K(()0);)?7((L230)(,*2-()<7(u.-:H5(1)<7(}f.31):4,(13:)/,*2-\
/)1H5(11)<,}P*2-()*,}\\(}(@(()*7((,.=)(2)@D(()<,/)?7(:)()*6}]*)<)4)96e.3(1)<,i02A()(1~^/.4F.x>(,E.G-<A(,}c`,}M)\
)*,}Sn,;kC3?)<,}}.2,(,}Z}(1()<)0D(}4.)<,*D(}k.)<,}q*2,(,}.}(1()<)4D(}c*)<,.D(}@*)<)0)0,*{,*2-@)(,.k-:CD(E*)<,6\
2-1)():0F)*4)?7(:1)<,}@*2)<,}k.26}]*)<,(D(;.8)1)<,;26~s.-(5(,*3()?}L(()/s)4s)0szxzTox,*6~/.-:08)/08,(3(/8);).)\
(,/=2m((}v-5);)5}rC3;)(,*2-()/M5(11):)?D(()<7(;3():)/D(:):)(D(0)?7((3():)4D(;):)()@L,*=D(R)?7((3():})((((((B}7\
})((((((}4}Z)*,1kC);}R}1(P):)()0LD(6):):,o2-()?7(()/L2D()).)()/)?7(;K((,(3():7(6)4L-*08):7(),()*}(1(1)9):D((;*\
1)<7(;6B/1)<,E.2A()(1~1***F>(,E.G-9A()9)*D(:)9,P2,(,_(}(1()9)0D(R)9)/D(6)9,}P(2).,v(2,~=(}(@(()9,}k*2,(,}\\*}(1\
(,.,.,*)*,5kC)*,CkC3*)9).7(0-/)4G)/H0F)4,.=-008)*,.=)92,62)/,.=)0G).2,:2)0}(@((1)*)424)*1D(;)(7(;O08)()(7(:)9,\
:26~T/D(;1)(7(:7((7(()9,E.2A(,*G1}v5*PF>(,_?G-0A()0,\\2,(,}\\/}(1()0,}c`,}M))(7((,}Sn,;kC-9D(R)0)(7((}*(B:D(P)97\
(039)0)(7((-4D(}Z)0,.,()4)9k-:CD(o)0,8G)(,q.2-K,}\\(}(@(()0,o23;.8.8.8)(7(q.-<O5()(,S.23?)0,}D*235)0,}+*23J)(7(\
:36,(39,(34/8)608)0,(D(}6*;.1)(7(0)4{,*n08)J)9,.=-12)4D(()5)12)?)4,.=27((D(()9,*2391)4,*2-4)<M5(1)0)9D(}6*)0,}\
+.2-J);,}P*}(@(()0,/,*):CD(}+.)9O5*);)0,}Q.2)0,}M.26~Y.-<5.;*1)0,}+.2-J);,}P*}(@(()0,/,*):CD(}+.1)0)K6}p.}7(\\)\
0)0,}Q.26}p.}9-9D())0)9)07(}M.}*(B:L,8n,8G-9s,/6~/.-4D(A)4O08,*3<;*1)0)4)92-4D(7)0)4)92D(}-)0,_42,(,_(}(1()(,u\
.23X)(,}P*23R)(,;23])(,v(23b)(,~=(235)(,~1*236)(,}Q*23a)(,S.231)(,}f.23P)0,~=923j)0,v923Z)0,B423C)(7(:O3:/8)0,\
}(02)P,}\\(}(@((,(39)0,E/2,(,_(}(1()07(}(0-?08/8)9,.=-4)0,}4022)4)127(()4)C2-I7((-<G-@D(()0,E/2)42)0,_42)427((-\
W)4)a27(()@G2D(()I)<)4)627(()WG-4)4)<tCD(()9,*2-9)?M5(11.8.8):,*nO5()0,_92);,}P*}(@(()0,B92,(,_(}(1()07(v9-908\
)(7(03:,(34/8.8):)4{,*n08)j)4,.=-<2-?)?7((-?)<)527((-<)<)?tCD((;*1)4,.=-<)0,B922)0,E/2)<27((D((1)4,*2-4)9M5(11\
)0,R2)Z)b).)0,B926~8.)07(}-39)07(A34)07(}M<O08)07(P)07(\\L-:O5*)9)4):}(@((;*1)0,_92)4)96e.-<5*1)0,R2)K)])*)0,E/\
26~8..8)(7(:08)0,(D(_9,*39,*3<)K7((-?08/8)9-4)5)?,*G-?,.=-I27(()4L-:H08/8)0,_92-@)4,.=2)4)9G,.=)@27(()<2D(()4,\
*2-4):M5(1):391)I)127(()<L3<)?5(11)07(A)9,.=)027(}[9-4).)0,_92)9)07(\\)4G)07(R7(AK<(;*1)07(739)07(A34.8)07(}6*O\
08)07(P)07(\\L-:O5*)9)4):}(@((;*1);)4)96e.-<5.1)07()34)07(}-3:)07(739.8)07(}M.)07(R-<7(0k08)9):)9)4)<7(6K/(;*1)\
9):)4)<7(\\K((1)07(A39)07(734)07(~1.O08)07(P)07(\\L-:O5*)9)4):}(@((;*1)J)4)96e.-<5*1)0)RD(}@/)0)KD(q/)0)0,_42D(}\
c/,(3:)0,()0,}402)(7(:CD(S/)0)0Y(}@/h(:)0)0Y(q/h(()0,}(02)07(P)/)0,:2)07(A)06}c.)07(}(0-9O08,(3<;*1/8)X)9,*G-9\
,.=-427((-<)4)627((-IH08,(3?)(7(0)9{,*nO08)4)527((,*t3?1)0,_42)42-@)@7(()<2-<D(()?):,*n},3:)<)IH5/1,(3<)0,_42)\
42,(D(()95(111)07(A6~5/1)0,_?2A()<1~M:0\\F.Q*z*x>(,u0G-0A().7(;3@.F,().7(0-?,@H5(Z,()?,*n5(Z)@,.k).}*(A5(Z).7(P\
,.k13<).7(R31).7(635)0,:2,(,}Q0}(1()0)?D(~9)0).7(:)1LD(L)0,/)1)1,/}2C,*{-:,6,.,B_()?)<{-9}I)9,}g]tC)9,B0}2C-4)\
4):tCD(}=)*)0,}q(2)9,(6~(.)0)*)9,*=,02-6)07(}=Ls,66p/-9D(}M0)90z)9).}*(A)<On-:,0=23;)9):,*}:,0=2sT)}h4T(13-)5)\
?,*{,*2)?)@,.kC-9)9)5tC3W)07(i03I.8)*)07(~9-Js,06p/-KO5()JO5()J,*{3:,(34/8.8)K)4,.=2.F)<O08)I)4,.=27((,*=;*1)@\
O08)4,*n)I)4,*=,xn27((,*=},;*1)4):t5*):39)40F)I)9)4G,.=27((4)91,*=1D((1)4,*2-4)JM5(11)0)KD(A)0)6D(P)0)WD(R)0)1\
D(6)0)5D(;)0)@D(:)0+;((((((((((((((((+1(7)0)-);s}6--h(\\)0,8G).7()D(()0).Y(Ph(}.).7(\\3:)0).m(7->}1(}5)0,(D(~L)0\
TBBBB)h(}X)0)-h(}e)0)6D(~0)0):D(}).8)<O5()*)?,.{-9,*2s,66p/-.08>Z>\\)@,.kC3),(34/8).)4,0=2-<)))4)?6~J/+N*-3+3(}\
1(:)<)3+3*})((((((qcu}1(()4)9k)4,*234O5(11)0).D(}Q0)@,.k08)0,*D(}u)0)>)>u}1(}5;*1)0);D()1.8)/O5()0)*):,*G,4{,)\
):):,)}3C2)07(L-4,*2,*{Ls,)6p/-.D(}f0).O5()4O5(,(3?/8,(3<):08/8).,623@,*39,(34/8).)4,/=-12)4)?},-4)07(L,*G-;)4\
);HC)<L)/6~J/-)+3(}1(()@)12))+3*}1(()9,*n,(39,*345(1).,)23.,*,))<,)HC)<2-<):H5(1)07(L341)?,.2-?)4H5(11)()*,:)0\
,:2,}Q06}b.)0,u02A(1}(<4\\F.Q.z*}S*x>(,i0G-0A().7(;3@.F,().7(0-?,@H5(Z,()?,*n5(Z)@,.k).}*(A5(Z).7(P,.k13:).7(R3\
1).7(635)0,:2,(,}+0}(1()0)?D(}u)0).7(:)1LD(~L)0,<)1)1,<}2C,.{-<,6,.,B_()?):{-9}I)9,}g]tC)9,B0}2C-4)4)<tCD(}5)*\
)0,S(2)9,(6}A.)0)*)9,*=,02-6)07(}5Ls,66p/-9D(}60)90z)9).}*(A):On-<,0=23;)9)<,*}:,0=2sT)}h4T(13-)5)?,*{,*2)?)@,\
.kC-9)9)5tC3W)07(B03I.8)*)07(}u-Js,06p/-KO5()JO5()J,*{3<,(34/8.8)K)4,.=2.F):O08)I)4,.=27((,*=;*1)@O08)4,*n)I)4\
,*=,xn27((,*=},;*1)4)<t5*)<39)40F)I)9)4G,.=27((4)91,*=1D((1)4,*2-4)JM5(11)0T(h(7)0)KD(A)0)6D(P)0)WD(R)0)1D(6)0\
)5D(;)0)@D(:)0)-);s}6--h(\\).m(73V).7(\\39)0).7()D(}.).Y(P3>)0TBBBB)h(}e)0)9D(}Z)0)6D(8)0)-h(}))0)>h(o)0)V}l-A}.\
(}X.8):O5()*)?,.{-<,*2s,:6p/-.08>Z>\\)@,.kC3),(34/8).)4,/=2-:)))4)?6~J/+N*-3+3(}l}.(0):)3+3*})((((((qcu}l}.(()4\
)<k)4,*234O5(11)0).D(}+0)@,.k08)0,*D(r)0)A)A~E}.(}X;*1)0);D()1.8)/O5()0)*)9,*G,4{,))9)9,)}3C2)07(~L-4,/2,.{Ls,\
)6p/-.D(}?0).O5()4O5(,(3:/8,(3<)908/8).,623?,(34/8).)4,.=-@2)4):},-1)07(~L,*G-;)1);HC)<L)/6~J/-)+3(}l}.(()?)@2\
))+3*}l}.(()4,*2-4,0M5(1).,)23.,*,))<,)HC)<2-<)9H5(1)07(~L341):,02-:)4H5(11)()*,}N)0,:2,}+06}b.)0,i02A(1~E@0dF\
.Q*z*x>(,B.G-/A(.8).7((-008)()*,*,.)0,*kC).,o6}b.;*1).7(030.8.8).7(R,.}308)0,BB0t5.)06~_/5*;.1)0)0,*nO).7(;,*M\
n{-06~l/O)0,}`tn5*)0,6H5()0,B*t5*)0,*nO5*1)()*).,(6g.;*1)/).,o}(@(()/,8GT(h(()/+;((((((((((((((((+1(o)/.z).7(;\
-<,*M08.8).7(0-0,*nO08)*)0,.{-@,*2,*{s,)6p/34)/).7(0,*{-9D(}4*)/,}}*2)*)9).}*(A).m(7})(((((((8})((((((Ec)<C}R6\
~[/)/)4D(}[*.8)0,0H5()4O5(>Z>C)<C3))@,.G31/8)4,623;):)1):)1HC,*235,*30,(3?/8).}*(A39)4)?,/=-I2)?)52).7(06~J/))\
})((((((qc})((((((q}0)9)<O}:,*nC+-*+N*-3+3*})((((((qcu}1(();)I2)3+3(}1(()0,(30,*3?5(1)4,)234):,.2-:)@H5(11)/,}\
D(2)*,/,0)<C)/,}4*2,66}b.;*1)06~l/08)/).7(06s/-0D(}@*)/).7(0)0}I-9D(S*)/)*)0)9,*{,*2-4Ls,66p/D(}c*)/,*D(v*)/)4\
D(}]*)/,.D(}D*)/)0D(}\\*)/)9D(_*)/T*h(}8*)/)9D(}}*)/,(D(}4*).}*(A3<)/,(}^(~G*)/,(~A(}b*)/)<}^(~=*)/).m(7->}1(}P\
*)/,(}^(}9*)/,(~A(}T*)/)<}^(}Y*)/)0D(u*)/)9D(}f*)/T*h(}M*)/)4D(i*)/,.D(}?*)/)0D(}+*)/)9D(}6*)/,(D(B*)/)>}1(}E*\
)/,(}^(~4)/,(~A(}z)/)<}^(=)/)4D(}=)/)0D(L)/,*D(~9)/)4D(}r)/)0D(}5)/T}dBBB6h(}u)/)0D(}X)/,(D(r)/TBBBBBBB}Och(~W\
)/,E*2)*)/,v(2-9)/,}4*2).7(;-0C).7(06g.)/,}D(2-4)*)/,B*2)9)0C,(6g.)/)/Y(~0h(}O*)4)*,4,9)0C)/,S*2,\\6}b.;*1)/,}D\
(2)*)0).7(;).}*(A).m(76}].1)/Y(~0;*1)/,}4*2)*).7(0).}*(A).m(76~[/)/Y(}4*1--h(}Z).7(030.8.8.8).7(R-4,.}308)0,*{\
,*239;*1).7(6)0,*{,*2-9)0).7(;-<,.kC}35*1)/,))4,*2-4)4,)}3C,*{-4D(o)/)0)9).7(P,*kC,*=,@2-.D(}N)/)*).)4Ls,:6p/D\
(}.;*1).7(:,*M5()<O08).7(P,*k5*1)()-h((;*1)()*,<)/,}D(6}b.1)/,B.2A(1~xW4dF.Q*z*}S*x>(,q?G-/A(.8).7((-008)()*,V\
,^)0,*kC).,o6}b.;*1).7(034.8.8).7(R-0,0}308)4,BB0t5.)46~_/O5.;*1)4)4,*nO).7(;,*Mn{-<6~l/O)<,}`tn5*)0,.}308)4,}\
d*H5*;.1)<,6H5()<,B*t5*)<,/nO5*1)()*).,(6N.;*1)/,}Q*2).,o}(@(()/T(h(}P*)/+;((((((((((((((((+1(}D*)/.z).7(;-@,*\
M08.8.8).7(0-:,)G,qe<t5():}_,*t5().}*(A-5)@,.kM5().m(73A)/,S*2,(,}c9}(1()/,l,7)5CD(}D:,*3<)/):,/{-6,*=D(q*)/)*\
)6,*2s,)6p/D(v:)A)Au)A)5C3A.F):,l}208)A}l3>,:;*1,Y,y)5C3@,m,}-)5C3I)/,}@:23X)/,}E423J)A}l3>)/,}+.231,030,*39/8\
)03<)/)9D(S:)/)ID(q:)/)A}1(}8?)/,/D(}}?)/)9,4=D(}4?)/>j+1(u?)/>y+1(i?)/,q(2)/,i?2,o}(@(()X)*)/,q(2)96}[.)/)>}.\
(}(:)1)?,4=-K2-0)/,E:2-4+(((+1(6)0)/+((q:+1(()/)9D(S:)/)@D(q:)/TBBBBBBB}Och(}8?)/)9,0=D(}4?)/>j+1(u?)/>y+1(i?)\
/,.D(}}?)/,o2-0)/,i?2,o}(@(()X)*)0)96}[.)/,BBB}(/D(}(:)J)K2-0)4+(((+1(6)0)/+((q:+1(()/)?,*2-?D(S*)<-9,.=-0)6H5\
(1)9,/=13?)/)<D(S:)/)A}1(}8?)/>j+1(u?)/>y+1(i?)/)6)<~9{-0,*GD(}}?)/)0)?LD(}4?)/)0,.k,/=)5,.=},7(v:D(q:)/)/,i?2\
,o}(@(()/,}@:2-0)*)/)<6}[.)/)0+(((+1(E*)/)>}.(}(:)/)/,}O:2Y((h(B.)/)/Y(q:h(}@*)*):,0{-1s,;6p/-]08)1,0,():,~M_(\
t-0C-:{3b)1,*=3K,J,()0C-6,*n3X)/7(v:3@/8)])W,;L2-<)b)W,/n)W,.{-4):{,.=},-0,F}:2)0)4)XnC)4)6n)bL2,*=,*},-ID(()<\
,023J,(3R,*3;/8,*3<)139,(30.8)K-4)I)R2-?k5(/8)?,*=-4)9}I-a)<L)0230)4)9)aLk08)034;.1)9)?)9}=-4G)4)a,*nC3?)<,.=3\
<)9,<t)9,.{395(1)0)12341)J)R,.=2)@)4,4=2D((,*3R);,*n,(3;5(1)W,*2-W)1M5(11)/)]D(}]:)/,}P:2)*,}*,}W)5C)/,q*2,}q9\
6}b.;*1):,*nO08)*):,.{-I,/2,.{s,)6p/34)/).7(0,*{-0D(q*)/,S*2)*)0).}*(A).m(7})(((((((8})((((((Ec)@C}R6u/)/)4D(}\
c*.8):,0H5()4O5(>Z>C)@C3))I,0G3J/8)4,6231);)J);)JHC,*23K,(39/8).}*(A3<)4)9,.=-02)9)K2).7(06~J/))})((((((qc})((\
((((q}0)<)@O}:,*nC+-*+N*-3+3*})((((((qcu}l}.(()0)12)3+3(}l}.(()9,*2-9,0M5(1)4,)234);,02-;)IH5(11)/,}P:2)*,}`,o\
)@C)/,q*2,66}b.;*1):6~l/08)/).7(06s/-9D(}D?)/).7(0)9}I-4D(}\\?)/)*)9)4,*{,*2-<Ls,:6p/D(}]?)/,*D(B.)/)<D(}(*)/,.\
D(}O*)/)9D(}q*)/)4D(E*)/T*h(}@*)/)4D(S*)/,(D(q*).}*(A30)/,(}^(~?.)/,(~A(~:.)/)0}^(}6.)/).m(7-A}1(}+.)/,~c?2,(}\
^(()/,(~A(~>?)/)0}^(}}?)/)9D(}4?)/)4D(}k?)/T*h(}Y?)/)<D(u?)/,.D(}f?)/)9D(}Q?)/)4D(}M?)/,(D(i?)/)A}1(}8?)/,~??2\
,(}^(()/,(~A(~:?)/)0}^(}6?)/)<D(B?)/)9D(}(:)/,*D(}O:)/)<D(}q:)/)9D(E:)/T}dBBB6h(}@:)/)9D(S:)/,(D(q:)/TBBBBBBB}\
Och(}+?)/,v?2)*)/,q:2-4)/,q*2).7(;-0C).7(06N.)/,}P:2-9)*)/,i?2)4)0C,(6N.)/)/Y(}P:h(}P?)9)*,}V,~a)0C)/,}\\?2,\\6}\
b.;*1)/,}P:2)*):).7(;).}*(A).m(76~V.1)/Y(}P:;*1)/,q*2)*).7(0).}*(A).m(76u/)/Y(q*1--h(~=*).7(034.8.8.8).7(R-<,.\
}308)4,*{,*23?;*1).7(6)4,*{,*2-?)4).7(;-0,.kC}35*1)/,))<,*2-0)0,)}3C,*{-0D(}D*)/)4)?).7(P,*kC,*=,xn,R2-.D(}]*)\
/)*).)0Ls,06p/D(v*;*1).7(:,*M5()0O08).7(P,*k5*1)()-h((;*1)()*,}w)/,}Q*2,}D(6}b.1)/,q?2A(1~N.*/F>(,B*G-0A().6s/\
34)0TBBBBBBB}Och(~W)0T*h(}=)0).)4}I-9D(L)0T}dBBB6h(}r)0)9D(}5)0,*D(~L)0)4D(}u)0)9D(}X)0,(D(r)0TBBBBBBB}Och(~0)\
0,(D(}))0)9D(8)0)4D(}Z)0,*D(}.)0)9D(}N)0)4D(o)0T}dBBB6h(7)0)4D(A)0,(D())0,(D(;)0,62)*)0,v(2-4)0,)2-9)/C).6g.)0\
T(h(P)0)*)9)4)/C,(6g.)0)0Y((h(P)()*,a)0,;2,R6}b.)0,B*2A(1~U.*/F>(,B*G-0A().6s/34)0TBBBBBBB}Och(~W)0T*h(}=)0).)\
4}I-9D(L)0T}dBBB6h(}r)0)9D(}5)0,*D(~L)0)4D(}u)0)9D(}X)0,(D(r)0TBBBBBBB}Och(~0)0,(D(}))0)9D(8)0)4D(}Z)0,*D(}.)0\
)9D(}N)0)4D(o)0T}dBBB6h(7)0)4D(A)0,(D())0,(D(;)0,62)*)0,v(2-4)0,)2-9)/C).6N.)0T(h(P)0)*)9)4)/C,(6N.)0)0Y((h(P)\
()*,~(()0,;2,R6}b.)0,B*2A(1}0@*1F>(,}44G-4A(.8.8).,)H5().}_,*t5()4,}P*2-@,(,}E/}(1()4,}1,}^)/CD(}O0)4).,0{-:D(\
}4*)4):D(}M*)4,~A,}Z)/CD(i*)4,/D(}Y4)4).,}=nD(u4)4>j+1(i4)4>y+1(B4)4)0}1(}E4)4,o2)4,B42,o}(@(()4,}Q*2-1)*)4,o2\
):6}[.)4)1+(((+1(_*)4)0}l}.(}k*)4)4Y(}E*h(v*)4)4Y(i*h(}8*,.,0):~9,*nC3/,*3?/8)4)9,*2-<D(}}*)4)?D(}M*)4,}o,}7)/\
,.kCD(i*)4TBBBBBBB}Och(}E4)4)/,*GD(}Y4)4)/)?L-;,.=D(u4)4>j+1(i4)4>y+1(B4)4)4,B42,o}(@(()1)*)4)?6}[.)4,BBB}(/D(\
}k*)@)9,4=2-/)4+((u*+1(6)/)4+((i*+1((,03/)<39);-?):H5(1)*).,4{-Is,66p/-108)I,*G,zn35):,*G~S3J)13@):3<,(3?/8.8.\
8)?,*{)I,()?,*nC2-/)/,P=)/,B}i/n,:=},)/,:{,B}i/n)/,P{},},-.,0{,~M~H}[}O(n).,~M~H}[}O(n,0=},-.,.{,~_U}]}v/n).,~\
_U}]}v/n,.=},-.,*{,}b}g}b}g4n).,}b}g}b}g4n,*=},)J{-9M5()<):M5()/3<;*1.8)/)9k08)/3;)<-93.):3<;*1)/)9}:)5n08)93;\
)/-.)5n)9)5nH5*;.1)93;)/-.)9}35*1)@).D(;)@);D(:)@)9D(0)@)/D(()@,623@1)?,*2-?):M5(11)4)1D(}(0)()*,c)4,}4*2,v/6}\
b.;*1.8).,/n5().,BB_(}3,().,}ZnC5()*)4,}4*2-<).,.{-9,*6}A.)4,_(,~O()/CD(~=0)4)47(}}*~9,/=)/,.=},7(E:D(v0)*)9s,\
)6p/3/)4)0}1(}E4)4,*D(}Y4)4).D(u4)4+;((((((((((((((((+1(i4)4>j+1(B4)4)/D(}c0)4,q(2-.)4,B42,o}(@(()4,}P02)*).)9\
6}[.)()*,}A()<,_/6}b.;*1).6s/39)4,(}^(~G*)4,(~A(}b*)4)/}^(~=*)4,*D(v*)4)9D(}]*)4,*D(}D*)4).)9}I-<D(}\\*)4)9D(_*\
)4T}dBBB6h(}8*)4)9D(}}*)4,(D(}4*)4)/}^(}6.)4)9D(B.)4)<D(}(*)4,*D(}O*)4)9D(}q*)4)<D(E*)4T}dBBB6h(}@*)4)<D(S*)4,\
(D(q*)4TBBBBBBB}Och(}P*)4,(}^(~?.)4,(~A(~:.)4)0}1(}+.)4+;((((((((((((((((+1(}64)4)*).s,:6p/D(B4)4,}642)*)4,}4*\
2).6N.)4,i*2)*)4,q*2,(6N.)4)4Y(i*h(}?4)()*,~(()4,B42,R6}b.1)4,}442A(1~l@*1F>(,}49G-4A(.8.8).,6H5().}_,*t5()4,_\
*2,(,_0}(1()4,5,I)/CD(}O4)4).,.{-1D(_*)4,J,6)/CD(}Q*)4)0}1(}E9)4).,~WnD(u9)4>j+1(i9)4>f+1(B9)4,/D(}Y9)4).,/{-@\
D(}f*)4,o2-.)4,B92,o}(@(()4,u*2-;)*).)@6}y.)4)0}1(}8*)4,(D(}}*)4,}D*2)4,}Q*2,7}(@((,.,0)@~9,*nC3.)4,E*23?,*3//\
8)4):,*2-<D(}\\*)4)/D(}f*)4,K,W).,.kCD(}Q*)4TBBBBBBB}Och(}E9)4).,*GD(}Y9)4).)/L-9,*=D(u9)4>j+1(i9)4>f+1(B9)4)4,\
B92,o}(@(();)*)4)/6}y.)4TBBBBBBB}Och(}8*)4,(D(}}*)?):,7L2)4,}Q*2,7}(@((,03.)<3:)9-/)@H5(1)*)@s,66p/-I08)@,*G,z\
n35)1,*G~S3J)I3:)13.,(3//8.8.8)/,*{)@,()/,*nC2-9)9,P=)9,B}i/n,:=},)9,:{,B}i/n)9,P{},},-<,0{,~M~H}[}O(n)<,~M~H}\
[}O(n,0=},-<,.{,~_U}]}v/n)<,~_U}]}v/n,.=},-<,*{,}b}g}b}g4n)<,}b}g}b}g4n,*=},)J{-?M5().)1M5()93.;*1.8)9)?k08)93\
<).-?3;)13.;*1)9)?}:)5n08)93;)9)5n)5)?-<nH5*;.1)93;)9)?-<}35*1):);D(;):)<D(:):)?D(0):)9D(():,623:1)/,*2-/)1M5(\
11)4)ID(}(4)()*,X)4,_*2,_06}b.;*1.8).,*n5().,BB_(}3,().,}7nC5()*)4,_*2-<).,*{-9,*6~(.)4,R,])/CD(S0)4)47(}\\*~9,\
/=)/,.=},7(u:D(q0)*)9s,)6p/3/)4)0}1(}E9)4,*D(}Y9)4).D(u9)4+;((((((((((((((((+1(i9)4>j+1(B9)4)/D(}(0)4,q(2-.)4,\
B92,o}(@(()4,}@02)*).)96}y.)()*,b)<,_/6}b.;*1).6s/3<)4,(}^(}F*)4,(~A([*)4)/}^(S*)4,*D(q*)4)<D(~1*)4,*D(}P*)4).\
)<}I-9D(~=*)4)<D(v*)4T}dBBB6h(}D*)4)<D(}\\*)4,(D(_*)4)/}^(}M.)4)<D(i.)4)9D(}?.)4,*D(}+.)4)<D(}6.)4)9D(B.)4T}dBB\
B6h(}O*)4)9D(}q*)4,(D(E*)4TBBBBBBB}Och(}@*)4,(}^(~F.)4,(~A(~N.)4)0}1(}Q.)4+;((((((((((((((((+1(}69)4)*).s,66p/\
D(B9)4,}692)*)4,_*2).6g.)4,}Q*2)*)4,E*2,(6g.)4)4Y(}Q*h(}?9)()*,a)4,B92,R6}b.1)4,}492A(1}c./*F*z*x>(,v~((G-:A(.\
x.8)*,1M5()(,0M5().5()0)4T(6}y/-?T)}+)?~:}9,?{}8})((((((B}7}R;*1,_7)/D((,}[7).D((,}87,*D((,}}7)*D((,}47)(D(():\
)<D(i}w):)9D(v-):)4D(iW):)0D(v*):,*D(}]*):).D(}D*):T(h(_*):T*h(}E*):T(h(u*):,*D(}Q*):T*h(i*):T*h(}+*):,}47D(B*\
):+;((((((((((((((((+1(}4*)(,;L7(vC3():):,_*2D(}f*):):,}D*2D(}6*})((((((}OF):,B*2):)(K*(5(Z)*,1k08):y((}y;*1)*\
,;k08):m((;*1):7((-(~c)(}8)*,/kC1):,v~((2A(1~u/.6F4x)(7(;-;O08})((((((((J1,*).,*2-@)@,*}2C35)@}83j)(7(631/8.8)\
1O5()<,*=3I)<)1L3J)<)<L36)(7(R3K,(39/8,*3:,*3?)<08,*,.)I)(7((kC3?1)9)J2)KL,/=)*23W)90F,*,.)(7(0)9,*=kC4,*1)?L3\
X)9)9L)62}83Z,(3:/8})((((((((3a)/)W):,/=-R2m((}R})((((((68):}8-b)b}R)Zu~[})((((((68}R)j}K~*-b})((((((((}C0x})(\
(((((((4})((((((Ec)b)b}R})((((((:8)b)bu~*}R)b})((((((Ec}>C1}R-a)a):0F,*,.)(7(:):,*=kC4,*1)XL}8}R}R3b)408)<3?)0\
7(;)<}208)07(()<G3?1)93@)07(6-])9}208)07(0)9G3@1)4)07(R)@)?)]L2L,/=2)R2)a}1((1)P)bu3P):,*2-:)5M5(1).)9}25*)9,*\
2-9)1H5(11).)<t08)<,*2-<);H5*11)P1}1**F)()*szTF)(~3)*}8}R})((((((q}H}sC-(TBBBB:}u0F)(}9,}=n,)26}M/4,(11f**F)(,\
iBBB~W}20F)(,}=n,626}M/4,(11,*.z)(6}p.-*)(7(})}V(B:-.zTF)*~3).~3}R})((((((q}H}sC3*)()(Y(r-.)*)*).}XCh(r1}\\5.KF\
4z>(,u~].G-@A(,.30.8)(7((-:,}-t5()(7()-?,6t5(.8).08)(}L(P3].8)?O5()(,u.23?/8)?)4,PL2}L((-b)]zTF)]~3)b~3}R})(((\
(((q}H}sC3])4,*2-4)(7()H5(1)]TeeeeJ}u5(,/30;/1).s-P)*sx)]}{5.)(7(0-4,It5.):,;L,vC2-:}`(0)4{,*nO5.)(7(:,*M08):}\
*(<,*M5/1)(7(;6}T/O5.)(7(\\-?,/t5.)(,i.23J)(,}N235/8.8)5)9,}D(L2-47((08)47(0-1)(7()-It54)1O5*)J)I,PL2)1,~9L23I)\
4,:236,(34/8)6)4,.=27((-K,*M08)I)4,PL2Y(()Ks}<5<1)4,*2-4)1M5(1;*1)9):}*(9H5/1)9,*2-9,/M5(1)(7()-108,(34)?,/M35\
/8)J)4,PL2-9Y(:-a)9}L(6xT*}S3b.8)?O08)b)a}X59)b)9Y((T*}S}u5*;91)9Y((-jT(~g54)?,.M)aT(~on54)55()9}L(R)b)jB}u541\
)4,*2-4)1M5(11)(7(0}*(B:)(7(:L39):}*(:,*k08)])P}<5.):7((3J,(34>(,q~I*G-0A()(-.7(\\3:)0,}8~r*2,(,_(}(1()0)(D(}8~\
r*.8.8)(7()O08T*3];*1).,i.23*T*3]/8)*)<,PL23(.8):08)(Y((3b;*1)(}L(6-b)(Y((|5(,.3;;/1)])bzTF)]~3)b~3}R})((((((q\
}H}sC3])<,*2-<).7()-4H5(11)0)]h(}D~r*):08)])96~/.-XO08,*3;;.1).7()341)0,}E}U*2).,i4}(@((.8)4O08,*3*;*1)0,}8v*2\
34,(3<,*3*/8)0,v(2).)<6}g/)4)<,PL2-()0Y(r)0}L(~LxT*}S)(Y((B}9,*2-?D(6)()0}L(}uh(:)(T*h(()*)?L3*)<,*2-<).7()H5(\
11).7(P3()0,v(2)0,}E}U*2,(6[..8)()*L-5O5().,i.23I)0,}Q}b*236)0,~1}b*23K)0,}Dv*23R)0,u~I*23?,(3(/8)0)0,v(2,*)0,\
P26q.D(}[~r*)0,}8~r*2)X)/)()9L-4)07(}D~r*L2):C)JK*(3;.8):O5();5()?,(,_(}(1()0).7()-<D(}f~I*)0,}P}b*2)0,}f~I*2-\
*,}\\(}(@(()0,}M}b*2)*,}\\(}(@(()(3*)<08/8)0,B~=*2).)<,*G-<6}g/)R)<,PL-W27((31)0Y(B~=*3])?)<,.=-42)I)W2Y((-a}7((\
)4)K2)07(}?~=*-WD(()4)62)a)a)*)1)*)1}I-*LGsz-bx-a)])Wsx-P)a)P}XC)b)])])b}XC-a}S}7(()0,i~=*2)42)a)]}S}7(()0,v~=\
*2)42)a)b}S}7(()<5(1)*)9L341)0,}P}b*2-*6}p.3])0)0,i~=*2D(}6~=*)0)*D(B~=*)0)0Y(B~=*h(6)0)0,v~=*2D(}(~r*)0)0,}f~\
I*2D(}O~r*)0)0Y(}O~r*h(:)0,}M}b*2)9)/)4)]}9L2)0,62)X)0,:26}c.1)(,*2-()5}35*);O5(11)X6~5/1)0,q~I*2A();30;/1)@,}\
D_(2)()*6[.)@)(D(}+8)@,i_(23;/8)@)@,}D_(2,B0).).,B0}3C-*);6q.D(}?8.8.8.8)*,JnO08):7((34;*1):7((34)(7(:,*k5*1)@\
,}+_(2)/)4K*(-054)*)9L34;*1)@,}+_(2)@)4K*(-050)*)9L-4O5()/)@)4}(@((1)/)423/).)*G-.5(11,(3011)@,u~].2A()01}X*.F\
>(,6G-/A(.8)()/,;26~s.-05()/7(;-()*).6}O*)(O5()()(7(~1*,*G-*D(~1*)*5()(6~5/1)/,62A()01^**F.8)(O5()()(7(~1*,*G-\
*D(~1*)*5()(6~5/11~]4.5F.z>(,q5G-/A(.8)*)/6}m.-05().)*,}P*}(@(().,}P*2,(,u/}(1(.8)/Y(r-6T}dBBB:~\\08)()6h(:;*1)\
/6}p.36.8)/7(})}*(B:)6}9L-008)*,626}p.T(}<5*1).)0D(S*;*1).)/7(}u-9D(}@*)/,}P52,(D(()/T(h(v5)908)/,q(231)930,(3\
*/8)0,*G-0)/,u522)*}^(()/,v52)*,e*n-<,.=2-4)47((-;)1)0,oL2-47())47(\\-5L)47(P-I,(M=)47(:L-J);)JtCD(()47(6)5M0F,\
.,*)<,*kC4)*,.,*)<,*kC)IO)47(;,(M}:C13*)05(11)/,}Q52,(D(()/T(h(i5)(Y(:36)(7((30)/}L(~03K,*3*/8)*,.=-4)/,i522)0\
)6}92,()0CD(()/,v52)42}L(()KzTcxT8}|)6x36)*,*2-*,/M5(1)()6h(:)9O5().,}q/230).,}c*23.,(3*/8)0)*,.=2)/,i52)/,u52\
)*2}*((,.=27((D(()*,*2-*)9M5(1)/,q(239,(30,(3*/8)/,u523:)(3?)9)*,oL23@)/7(~0,0k08):)?)@6}q.4):)?)@6}J.1).)*,/=\
2)/Y(u5h(()*,*2-*)/7(}uH5(1;*1,(301)/,q52A()01~3b.WF.z,.3/.8)*7(0-?,Wt5()(7((-07((35.8)?O08)(7(;34;*1)(,623<)0\
,u.23:)*,:23@/8)5)@).,.=27((-9}208,.J1,93/):)9,}@.L27((-1)(7(;-4t5.)108)9)1,.=)<2,0G7((H5/1).,*2-.)?M5(11)*7((\
-.,:k08,03/)4,_(k5*1,.3/).,(,?)4Ck5()03/>(,q*G-4A(,.3..8)*-07((,yt5()0,v(2-17((,Jt5()07(}X6}T/O5()07(}5,6t5()0\
7((-<,.M08)07(}E*,6t5*1)4,}D(2)1,~=(}(@((,(3./8)4).,.=2)4,}D(2D(().,*2-.,WM5(1,.3.)07(0-@)<,.=-9}*(}t--;H5()0,\
q(23?)9}*(q-3:.8)<,Pk)@,/kn5()@);}25():,;k5():,/G,e*n,*t5*1)@08)0,:23I)/,723K,(3*):,/k3W):,;t3J/8.8)K)I)*,.=-6\
27((,}@.L2-/7((,/G-.,9t5(,~y().{,*nO5(,.3.;/1)W)*On-.)/7(~LM08,.,<).C3.;/1)/,v(23X.8)J5(,*):=,}Q)nO5()*);H5(,1\
3.,*)/7(r=,}i/nO5/)/7(}55/1)4)62)XD(()*,*2-*)@M5(11,:3.)9,q-2}`(.)47((-97(({,*nO5()1)9,~=(}(@(()0)<O)47(}X,(Mn\
D(~L.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8):IK(II**./049<:?@@@@I1)<,.M55)47(}uO55;I1)47(039)4,}f*2)?,}\\(}(@((,z,F)9,\
();,.kC-:C)@2-;)47(}f*-@t08,;3.;@1.8.8.8):08,?3.)97((-*)17((M55)*,Jk08)97(0)07(}XM5I)97(:)07(}uM5I1)<,xn,0k5*;\
/1)<,xn,0M5*1,(3*)?,(D(()@08)0,S(23<)4,u*23I,(3./8,*).=);{08)I).,.=27((3K)?)*,*2-/D(()<)*,.=2)KD(()/3*1).,*2-.\
)@M5(11):O5*)9,62)?6p.5*,@3.;11)?)4,}P(2,}\\(}(@((1,(,@):,62)?):C)4,}f*2,(6s.C3.;?1,13.,*)97((-/=,}i/nO55)97(65\
5,*)47(0-*7((-<=,}i/nO55)*7(655,?3.)/)<M55)/,JM51)97(0)*7(0M55)97(:)*7(:k51;51)4,}P(2-*6}p.)9,626}p.)?)*,}\\(}(\
@((}<51;@1)9,62)4,}P(2-*,*6s.)?)*,}\\(}(@((O5@;?1)97(63/,(3*)0,(D(}5)07(}Y*-@)/{O3:)97(6-<O5<)0,S(23;)9,R23I,(3\
./8)@).{,*nO08)I).,.=27((3<)?)*,*2-/D(();)*,.=2)<D(()97(63<)/3*1).,*2-.)<H5(1;<1)1,<)47(~0-*)<,WkCD((,B_*,ee*,\
*)97((=,B_*nC)*{,*n5<;?1>(,q*G-.A(.8)07(}Y*-*,/t08,.3*;*1.8)*,.M08)07(r3/;*1,*)07(r-/=,B_*nO5(,:3*;*1)*)/)0,q(\
2-*)0,}E*2).,:2-96~_.-/O08)9)*)0,v(26~Y.3/1,@3*.8.8)/I/*(.(1,*,4)/,*kC3*;*1,(3*1).,q*2A()*3.;/1)0,}E*23*.8.8)<\
,RGI/(*4*1.8)47(0-/7((,/GI4(???(?1)*)/,62,}\\(}(@((;01)<,}\\-2}*((,;L,vC2}`(0)47(~0-/{,*nO5<)0)/D(r)07(0,.H5/)47\
(0,6239,*3</8)/)4)<,.=27((-:7((M08,?3.;?1,@3.):,62-:)*,*6s.O5:):)96p.O5:)<,*2-<)07(0H5(1;/1)?)4,}P(2,}\\(}(@((,\
(3:)47(}u3*)97(6O08)07(}E*)*k3:1)@)*,*2k5/,;3.;91)1)4,0,():,5k-9C},7((,~=(}(@((.8);08,(3*/8)4)*,.=27((3/.8)*)9\
}25(,?3.)17((-<)/7((M5/)<,JM5()07(}X)/7(0M5/)07(}u)/7(:M5/1)/,623/)?7((O08)?)/,}\\(}(@((1.8)/7((O5()/)?6p.5(,@3\
.;/1)*,*2-*);M5(11,(3.1,(3*.8.8):,JGI.*(.1)17((-*,.G)*,*)*=,B_*nC3*1)1)*D((1).50;.1)07(}E*3/)07(}Y*08)/)?7((M5\
/1)/O5*)0,}k*23/)0,S(239,(3./8.8.8)07(}Y*08)9).,.=-<2-:):}L(()/)<2}L((z-R}7(()RT)}+r5*;.1)?7((-<,6k5*)/).,.=27\
((3:)?)<,*2D(()9)<,.=2):D((1).,*2-.)*7((H5*;/11,43.;/1):O5*1)0)?6}p.-R}7(E*)0.F)07(r-*,Jk08)07(}X6}T/,.=;*1,0)\
*}*(B:,0H5(Z)17((}*(B:1-*D(}q*,4,()*s-])RzTF)R~3)]~3}R})((((((q}H}sCTBBBB:}{C3.;*1,@3.1)4,q*2A().-/5()(7(0)5k0\
8,*3/)()5,*=6~=.5*1)07((34)(7(;3*)07(0-?08)*)4,@kG39)(,6231)0,:23<)(7((,723:,(3./8)53/)9):)<).,.=27((,}@.L2-@7\
(}O*-;t08)1);,.=27((3/1)@)/D(B.).,*2-.)?M5(11.8)4,:M08)*3/;*1)()*,*2-/D(;)()*,.=2)5D(6)07((341.8)4,.}208)0,(D(\
q.)0)5D(B.)0,(D(}O*)(7((3.;*1)0,(D(q.)0)5D(B.)0)/)4,1kGD(}O*)(7((3.)4,?M5()()/,*G-*D(;)0)()*,.=27(6-(D(}(*).)(\
,}@.L2)5D(}Y.1).).7((-(,*2D(().)(,}@.L2,72)0,}@.}(@((,(3/1)/1}bX.fF0z>(,i:G-PA(.F,.)(7(;5(Z)(7((-47((30)P,(,i:\
}(1(,*)0s,;6~/.-1O5(Z)47((,;L-(08)1,()(}(1(1)4,723W)0,}@.L,72,}=n,62s3`)47((08)4,}E.23;)1,0G3:)4,}ZG3/)P,623I/\
8)W)*,}@.L-<2-?7((3J)*3()?7(008)?7(:3(1)?7(}q*)?7(E*L30.8.8)J,6t5(,*)J=-.,}D~x4nO08)J,.M5*)?)<,v*2D(}6.;.1)1)(\
,;L239.8.8.8)W)(,}@.L2-(7(B.)*M5()97((O5()0)(7(}q*)(7(E*L}25*1)J,?t5*).,}D4nO5*1)?)(7(}6.D(}6.)1)*,;L2.F)J,/G-\
(,9}208,(,~y()({,*n5*Z1)97((1D(()9,(D((;.1)0)(7(}q*)(7(E*L-()()0HC301)0,J2-.,0{,*23(,(30).,B.}308/8)0,*230)(,)\
t)(,*2,*{3(5(11)1)*,;L2,()0,/=)(2-.)?7(~LCD((.8)I).,.=2-.7((-9O5()J,/H5()?)/)9,}@.L27((D(}6.).):)9,;L27((D((;*\
1)?)`}7(}6.)`)(,0=s)0s}hx3`1)W)<);27((-(,}@.L2-07((,:k08)07(}(*3(1)1)*,;L2-0)1)(,;L2-(7(0D(:)()*,*2-*D(0)07(0-\
008/8)1)0,*G,;L2-97(:)97((-.08)9)I).,.=2-.7((D(:).)0D((1-05(11)*)47((H5(11,(3()4,:23])47((08)4,}O(23f)4,}k.23?\
)4,}+*23J)4,7235/8)5)(,}@.L2-*)*7((-I}*(EAD(i.T*)Is}hTE}t(}|T(}<08)(3.)I,~4n,0M08)*7(;3.1)*).D(}8..8)5).,}@.L2\
-07(}5-<O08,*30;*1)0,S(23;)5)*7(:,}@.L2-:,S(23/,(3.,(3@/8);).,.=27((39.8)@,*nO5()9)/):7(}5).)<G2,.=27((k5(,(30\
;.1,*30)@)9,*t},3@).,*2-.)<M5(11)*)0D(}[.1.8.8)I,;M5()*7(B.-.)(,*2M5()*7(}@0-0)(,.2M5()*7(}@.,CM5()*7(v4,5M5()\
*7(}[.O5()*7(}q.-<)(k5()<)*7(:-/k5()J)<,}@.L27(()*7(}5M5()*7(}P4)/M5()*7(~14).M5()*7(~=4)*7(0-:,*2M5()*7(~=<)?\
)/,}@.L27((M5()*,v423/)*,:239)*,}P423;,*3.,*):):,*}2C3:/8).):M08)9).,.=27(();).,*2-.,.=27((k5*;.11)*,*D(}?:)*)\
<D(}+:)*,/D(q<;*1)*3/)(301)/)/7(}6.-ZD(}M.)/,}M.23C)/7(0-j08)/)f)/7(:,}@.L27((-(D(}4.)/)(}*(uVD(}}.)/,u.239)j,\
*G3<)/,:23;)/7(E*3:,(3./8)C).,.=-*2)5);).)<).)<HC,.=27((,}@.L2-(7(}6.D(()*)92,6,()(7(E*):kCD(().,*2-.,/M5(11)/\
7((3X,(36.8.8)/.F.F.8.8.8.8.8)/7(i.-@,/t5()5)/7(:,}@.L23K,(3.)X,5k08)Z)K7(}6.M3.1)/7(}[.O5*)5)/7(}8.,}@.L2-R7(\
E*O5*)j,.,*)@C-I,.2t).},,*n5*)K7(}5)R7(}5G3\\)/,:23<)R,S(239)K,S(23;)/,}D.23:)K7(}q*)K7(E*L3d,(3.,*3(/8):).,;L2\
-b,(D(:)bTBBBB}=h(()j).)I2-*t08,(36,(3a)5)<)*,.=27((,}@.L2-*7((,.k0F)*Y(}E*TBBBB6}X4,(1O)*7(}q*,4}3n5.);).,.=2\
7((36,*3a).)\\}308)9).)\\G,.=27((3a1)*7(}6.3*)b)d)6}I-dD(:)b)6)aGD(0)b)*D((1,*3.)(,(3(5(1,(3..8)@,.k5()R7(E*,*M5\
(,*)K7(r=,U}]/n5()R7(}q*3.1)/).D(}\\.)/)R7(}6.D(}Q.,*361)/)6D(_.)@,IM5*,*)/7(}4.=,B_*nO5*)X,>k5*)X,dG,z}35*,13@\
)/,1D(i.)X,/H5.)/,(D(}k.)/7(E*59;<1)/,(D(_.1)X,/}35*1,}d;;*1,()@,;H5*Z,U;1)/7(r{,*n1-(D(}k.)@,9H5()/7(E*O5*)@,\
9M5()Z)C7((M)(},,*nO5*1)])0,}@.L,72D(()/7((,:M08)/,}+.23];*1)/)/7(}(*,}@.L-(,72D(}+.)()52-()/7(}6.D(}6.)(,}?.2\
3]1)0,*2-()47((H5(11)],(D(()16~5/)4)`T6x--}7(;T(3`)4.z.8)47((-0O08;*1)W3(/8)(7((,Xk08>(,q*G-0A()(7(}Y*)4)(7(:,\
}@.L2-*7(~W)*,}+*2)(,}E*2)0,:2-*6~_.Z)*6~e.3))0,q*2A(TBBBB:)`)))`))}{C-`TBBBB:}{5/Z))T()(7(}O*C)3x33)47((301)(\
,}@.2-()W)0,}@.L2H5(11)3)`)`)3}XC1)-x-)}7(6,4,())TBBBB:}{C1)P,i:2A(1}}.*<F>(,}4~P/G-.A()().,}+32)(7((-07((,>G,\
.}30F)07(A,;k4,(1,;L-<7(vZK.(.F.8).}*(~X}F*,*M5(,.)(Y(6T*}<5*Z).,}Q~6.23:).,u~8.2)(6}Y.).,u~;/239,(30/8).,u~8.\
2-/)(,/,*).,i}F*26}M.)/)(,/,.):6}M.,(3/)(7((-47((,>G,.}308)47(A,;k3/1)4).,}+32).,i}F*2).,u~8.2).,:2)/,;L7(~=ZK\
1(O5*)9,/,(6~).)0,*2-0,B*M5(1,.;*1)().,}+32).,:2)*)<,vZ27(:K?(1).,}4~P/2A(1}D0.@F/z>(,}4i0G-.A()(7((-47((,>G,.\
}308)47(A,;k301)47(0}*(B:3@)(7(0-47((3<).,(D(~1}F*).)<D(}P}F*)4).,q}F*2-462.8)(Y(6r5()0,;L,vZ23<).,}Q~s.231.8/\
8).,}+}F*2-/)();6}9.Z)/).,B32)<7((K.().7(~1}F*3:.F).}*(}d}F*O08,():O5*Z1).,u}f/2).,}+}F*26}Y.,(3/).7(~1}F*3?/8\
.8)/)?H08)?)/G30;*1).7(}P}F*)4).7(~1}F*,oL2-0,/)0,o26}T.Z).).7(~1}F*,*2-0D(~1}F*1).7(}P}F*6}T/39).,i}Q.2).7(}P\
}F*)4)0,oL2-0)9,.=26~V*)1).7(}P}F*)0)9,/=26~V*,(30).7(}+}F*-97((,>G,.}308)97(A,;k301)9).,B32).,i}Q.2).,u}f/2).\
)0,;L7(~=ZK1(08)/,*2-/,B*k50;*11).7(~1}F*13/)I).}L(v}F*-5xT()/):kC-IT(}<0z).,}+}F*2).,B32).)*)@);}9L2)<7(:K?(-\
/5/).}L(v}F*4)51);x)(Y(6-5~T3;)5)I}{5(1,(3/;*1,.3/1).,}4i02A()/1~-.*JF)*7(:34)()*6~[.3?.8)()4,}@.L2-(7(}Q.O08)\
*7(}q*)*7(E*L-(O5*)?,()(}(1(;*1)*7(}Y*-408)(,72-@,S(236)@7(}q*)@7(E*L3.)43*,*39,*3//8)/)6)I,.=27((-1)9)/)*,*n-\
<CL-()<C3/)()9)<C3().)1}I3.,*39.8)(,*k5()*,.n08)(39;*1,BB*)().L-:}I)/O5(,*23;)@7(r3<,(30/8)/)0G-*);)*);HC3J)?)\
0):L235)(-*08/8)<)5)5)*)*,*{-1G-*).L2).)1L)J):6}l*)*,*t5(11)?).)0L2).)5):).)J6}a*)0);2-0)/H5(11)4)I,*2-I{-*5(1\
11,(17*.F)(3.)*3/)(7((7(708).)/6~E*4).)/6~5*1,(1^*.F)(3.)*3/)(7((7(708).)/6=4).)/6}:1,(1l**F,.3/)(7((7(:)*7((6\
}T/k0F)*).62,(4,.11;()()*6~[.Z,(1}_*.z)*7(}}.)()*7(}M.2,(6~I.3.)*7(}}.)()*7(}Q.2,(6~I.3/)()*7(}(*,}@.L2-()/).}\
ST().)/}X).)/~o)*7(}}.,/kCCh(}P*)().h(v*,(1~4*/F)*08).)()*,*G-4,RL2-*7(:)*7(0L-/,4=230)/,}d0}/08).3//8)()4)/6}\
?/)/)*7(:,4=2-/)0M5(1)*3(1/8)().)0)(7((K(()(,R2-()*}25(111~4*/F)*08).)()*,*G-4,RL2-*7(:)*7(0L-/,4=230)/,}d0}/0\
8).3//8)()4)/6~b/)/)*7(:,4=2-/)0M5(1)*3(1/8)().)0)(7((K(()(,R2-()*}25(111+..5F0z)008)(,o23K)(7(;39/8.8)9O5()/)\
123W,(39/8).)9)W2-:)*7(0-<}I-@)*7((-;)(7((-57((-?LL2-I)*}N(:)*}L(;):)<)@LGszx-XT()XT(}GC-R)X}S}9-<)X}92)?L23J)\
(7())(7(6)9L23:)(7(:-@)X)@sx-]);s-b)])b~oC)R}S-RT()RT(}GC}9-6t0F)I);)X)<)?):6i/):)<)?L2,()J,()?)6L,*6}a*)I)*7(\
()X)<)62-<sx)(7(:)<G)?):)<)?L26i/)(7(:3@)(7((35):4)J1)K):)@)57(6K/()9,*2-9)(7(;}35*)9)12)0H5(11)(7(0)(7())4)(7\
(R)1L26}O*)(7(;-9)12-1)0H5(111~)*.0F/z)*}N(:)*}L(;).).)*7(0-.}I-4).LGszx-?)(}L(:x-@)*7((-*s-1)@)1~oC)?T()?T(}G\
C-@}S-1T(}G08)/)(7((-.7((-9)@)?}S}9-<L-:2)():2,o2)0)<)?}92)*)4L2)9L2)1}9).7(RK/(11~5**/F,*)*,*=,.G-9)9,*}2C3<)\
.}939.F).T(~o08)<,()9G)<}=G;*1)9)<}=139)/08/8)4)()9)<)9G)*)9tC)0L2-:7((D(()0)42-4,0G)0):2,0G7((D((,*)9,*2)9)<}\
3C39)/,*G-/5(111v.*4F)(-*08)*,0G-.7((-03/).3()*,:G7((-*)*,zn-*M08)()*G-(7(0-/)(7(:-4D(:)4)/D(0)*)023/1).)02-*7\
((-.)*).2,0G7((M08)*7(0-0)*7(:-*D(:)*)0D(0).)/23/1)()/D(()()/,xn2,0G)/,*},D(()(.F)(7((,:G-*,e(}208)*,/{,*G;*1)\
*,d)*~S-.G{,0}:).,.=G,~t(2)*,e`}25(Z,c)*,f).G{,.}:).,*=G,~^(2-*)*,c}3C1-*,0=-.,q}U(2D(0)().,}@}U(2-.7((D(:).)(\
D(()(7(:)(D(0,}@~I(,}@~I(Y((T*)*s}h}6h((11~H0*<F.F,i77((-.)(,<2,~Wn-/,<2,~Wn-*23(.8)*,()().}2CO08)(c(,6=}25*)(\
c(,6=G,ee/2,6{8(,Fk0F,(4,*15*1,v}U(,oD((,F;*1,i7)(D(().1-.,FM08).)/2-(,0G,6D(()(,6G-0,6D((.8.F,q~I(7((-*0F)*7(\
:4,(1).k08).).,0G7((,zn-9G-4,0G7((3<)*)(D(:)4)<,zn-*G-()(7((2,0G}*((,*n08)(7(0-0)(7(:-4D(:)4)0D(0)()/)92)*2,6G\
-*D((;/1).,6G;*1).,6D(().)(D(:).)*D(0).,6D(;,q~I().D(().,621-()0)(G-*D((1)()*,xn2,0G)*,*},D(()(.F)(7((,:G-*,e(\
}208)*,/{,*G;*1)*,d)*~S-/G{,0}:)/,.=G,~t(2)*,e`}25(Z,c)*,f)/G{,.}:)/,*=G,~^(2-*)*,c}3C1-*,0=-/,q}U(2D(0)()/,}@\
}U(2-/7((D(:)/)(D(()(7(:)(D(0,}@~I(,}@~I(Y((T*)*s}h}6h((1).,FM1~;/*0F)*)(,02-02,*G,()*Gn-4).2)()(7((-*2,0G}20F\
)(7(0-/)(7(:-9D(:)9)/D(0)0)4M08)()(,0G7((,znG-/)4)0G-0)/7((2-4D(()/)4,xn2,0G)4D(()()02-()*)0G-*D((1.F)*).,P2}3\
08)().2-0)*).G,:G-*D(:)0,:2-4)*,xn2,0G)*,*},D(()0.F)07(:,:G-*,e(}208)*,/{,*G;*1)*~S3/)*,d)/G{,0}:)/,.=G,~t(2)*\
,e`}25(Z,c)*,f)/G{,.}:)/,*=G,~^(2-*)*,c}3C1-/,0=-*,q}U(2D(;)0)*,}@}U(2-*7((D(6)*)4D(()07(6)4D(0,}@~I(,}@~I(Y((\
T*)/s}h}6h(()().,:2-*D(()()*,xn2;*1)()*21,0G)*D(()(,024,(11~<0.:F.z>(,6G-9A()(,JnO08,630.8.8/8)0)0,*Gn5*)(,Mt5\
*)0,:)0,:t-:C30,}@~I(Y((-?.F,:)(,/2,xn)(,:}2C-(,e(}208)(,/{,*G;*1)(,d)(~S-*G{,0}:)*,.=G,~t(2)(,e`}25(Z,c)(,f)*\
G{,.}:)*,*=G,~^(2-*)*,c}3C1-.s}+-@T(}<08/8)@)@~p-@}+3?.z).)@}92-.,0=-/,}@}U(27((-*)/,q}U(2-4M08)*)0)(6~)/-/59)\
*7(0-/)*7(:-<D(:)<)/D(0)*)4D(:)*)47(0D(0)4)*D(0)*7(0)*D(:).,*23.)?T*}+;*1,}@~I(,}@~I(Y((Tz).s~X}|h(()?T*~:1-@T\
(}<5(1,}@~I(Y((3?1,c)?~D}9G34.8)?r08,(3*;*1)4,0=-/,}@}U(27((3*)?TBBBB0}X5(,}n(3.)*)/,q}U(2-<k5(/8).O5*)*)0)(6~\
)/-/50).,*G3.)*7(:-*)<M5(11)()0,o2,o):C26~E/5(1)*O5()*)4,0=,q}U(2-.k5(/8)*)0)(6~)/-/5.)*7(:-*).M5(11,(3/1)9)/D\
(;,()97(;,(,o)/CC3*1)9,62A()*1~(/.1F<z>(,v6G-4A()(,E)23<)(,E(23:)(Y(63J)(Y(:3I)4,623?)(7(P3*)(7(0-97(63@/8.8)*\
)@}35()Ir5()97(P-.0z).)*,.=2}L((4T*1)Iz3W)(Y()3;)97(R)*,/=2Y((35.F)JT.}X08)5)Iz);x35)W);}S-6,B0)0Gs-K)6)K}XC}9\
;*1)5);)IB-5x-6)JB-K)Iz);)5)Iz}Sx)Jz)6)J)Kz}Sx35,*13.):)/,/=2)5h(()<)/,.=-12).D(()?)12)*D(()();).sx-;h()).)023\
0);)W|08)(T(h())()*,*2-*D(P1)/,*23/)0,B0H5*11)()/D(8)(7(o3*)()0D(o)()(7((-.D(7)()*)(7(~92D(~9).7(0,.}308)4)/D(\
;)4,;2-*,B06}4.Z)(7(()*)(,Eo2-*6}?.)()*D(71)4,v62A()0,(M1]()(7(()*)(,:2,0).6}h*1]()(7(()*)(,:2,:).6}h*1~L**F)*\
7((-.,zn,@k08,.J1.8).,0H5().,?k5()(7(:,u~b9M5(,/J1)()*6~T/3*)()(7(:)*O).,?M).,/tnn2D(:)*1}o**F,uj3*.8.8.8)(,:G\
I4.***(*1,}}jJ1)(,~4n-(,RL,vj2,()(,9HC3*1)*1}[\\/`F9Q.z.8.8)(7(:-:O5(/8)():2-07(}+.3@.8)07(i.-*,0k08)0)0Y(}4*-^\
T*}Sh(}4*)^r5*)0)0Y(}E*-^T*xh(}E*)()07(}6.2)^+W+1(()1,6231)07(}?.3@;*1.8)07(_.O5()()07(}D.27((-.)07(}].t5()()0\
7(~=.27((-/)07(}P.t5()()07(}M.2)07(v.).L2)07(~1.)/L23:)07(}\\.-.O08)()0):6u.;.1.8.8.8)*I0(..*.1)()07(}6.2.Q).,:\
M08):+?((;*1):+@((1+1((;/1)()07(}Q.23*)07(}}.-0,*}208):):7(()*7((2D((;/1.8.8.8)0,0GI.(*.1):)*y(():y((~E}.((;01\
):)*m(():m((u}1((;/1):):Y(()*Y((xh((;.1)()07(}Q.230).,:k08):)0Y((h((;.1):)07((D((;*1.F)*,Ik08.F)07(E*-;)07(}q*\
L3.)()07(}6.23*)07(}Q.3/)07(}M.3I)07(}}.3?)07((35)07(u.-4)07(}Y.-<M08)()06_.1)*).239)()/23/)()I23..8.8.8.8.8.8\
.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8.8)5,9L)?2,}R*GI}/((**./00\
449<::??@1}`}`}`}`;5IJRR6KWXRR]baPZZjC\\\\ffd`))33->A^V^l7}`}`}`}`Yy}`}`}`}`m}-}`}`}`}`}*}W}`1/8)*)/+((().+(((+p\
*+1(()/)<23/).)423.)*,62-*)9H5(1;}`1/8)*)/+((().+(((+}U*+1(()/)<23/).)423.)*,62-*)9H5(1;}W1/8)*).+((()/+(((+S*\
+1(()/)<23/).)423.)*,62-*)9H5(1;}*1/8)*).+((()/+(((+E*+1(()/)<23/).)423.)*,62-*)9H5(1;}-1/8)*).+((()/+(((+~7*+\
1(()/)<23/).)423.)*,62-*)9H5(1;m1/8)*).+((()/+(((+~,*+1(()/)<23/).)423.)*,62-*)9H5(1;y1/8)*).+((()/+(((+[*+1((\
)/)<23/).)423.)*,62-*)9H5(1;Y1/8)*).+((()/+(((+g*+1(()/)<23/).)423.)*,62-*)9H5(1;71/8)*)/+((().+(((+~>*+1(()/)\
<23/).)423.)*,62-*)9H5(1;l1/8)*)/+((().+(((+}b*+1(()/)<23/).)423.)*,62-*)9H5(1;^1/8)*).+((()/+(((+U*+1(()/)<23\
/).)423.)*,62-*)9H5(1;V1/8)*).+((()/+(((+N*+1(()/)<23/).)423.)*,62-*)9H5(1;A1/8)*).+((()/+(((+}F*+1(()/)<23/).\
)423.)*,62-*)9H5(1;>1/8)*).+((()/+(((+}J*+1(()/)<23/).)423.)*,62-*)9H5(1;-1/8)*).+((()/+(((+}l*+1(()/)<23/).)4\
23.)*,62-*)9H5(1;31/8)*).+((()/+(((+~c*+1(()/)<23/).)423.)*,62-*)9H5(1;)1/8)*).+(((-))/+(((-3+~Y*)3))+~Y*+r+1(\
()/)<23/).)423.)*,62-*)9H5(1;`1/8)*).+(((-))/+(((-3+~Q*)3))+~Q*+r+1(()/)<23/).)423.)*,62-*)9H5(1;f1/8)*).+((()\
/+(((+}8*+1(()/)<23/).)423.)*,62-*)9H5(1;d1/8)*).+((()/+(((+~`*+1(()/)<23/).)423.)*,62-*)9H5(1;\\1TFT()5,)kC-^+\
W33>?+;(((((((((((((((()?,/kC3))^TF~:+W3-/8)*)3).+(((->))+|)/+(((-A))+|+}P*-V+|)>+}/)A)V)-+|+}/+r+1(()/)<23/).\
)423.)*,62-*)9H5(1;C1/8)*).+(((+}t*-))/+(((+}t*-3+~Y*)3))+~Y*+r+}t*+1(()/)<23/).)423.)*,62-*)9H5(1;Z1/8)*).+((\
(+~.*-))/+(((+~.*-3+~Q*)3))+~Q*+r+~.*+1(()/)<23/).)423.)*,62-*)9H5(1;j1/8)*).+((()/+(((+}1>}C+}/+1(()/)<23/).)\
423.)*,62-*)9H5(1;P1/8)*).+((()/+(((+}^>}C+}/+1(()/)<23/).)423.)*,62-*)9H5(1;a1/8)*).+((()/+(((+}H>}C+}/+1(()/\
)<23/).)423.)*,62-*)9H5(1;b1>?+;(((((((((((((((()?,/kC3)/8)*).+((())+|)/+((())+|+}P*+~**))+5(*./:?@1(*./:?@1+1\
(()/)<23/).)423.)*,:2-*)9H5(1;]1/8)*).+((()/+(((+H+~**+;((((((((((((((((+5(*./:?@1(*./:?@1+1(()/)<23/).)423.)*\
,:2-*)9H5(1;R1/8)*).+((()/+(((+h>}C+}/+1(()/)<23/).)423.)*,62-*)9H5(1;X1/8)*).+((()/+(((+,>}C+}/+1(()/)<23/).)\
423.)*,62-*)9H5(1;W1/8)*).+((()/+(((+~I*+~**+;((((((((((((((((+5(*./:?@1(*./:?@1+1(()/)<23/).)423.)*,:2-*)9H5(\
1;K1/8)*).+((()/+(((+M+~**+;((((((((((((((((+5(*./:?@1(*./:?@1+1(()/)<23/).)423.)*,:2-*)9H5(1;61/8)*).+(((+~**\
+1(().)423.)*,62-*)9H5(1;J1/8)*).+(((+~O*+1(().)423.)*,62-*)9H5(1;I1/8)*).+(((+}t*+1(().)423.)*,62-*)9H5(1;51/\
8)*).+(((+~.*+1(().)423.)*,62-*)9H5(1;;1/8)*).+(((-),`+}k*))+~**+}/))+;((((((((((((((((+}8*+r+1(().)423.)*,62-\
*)9H5(1;11/8)*).+(((-),c+}]*))+~O*+}/))+;((((((((((((((((+~y*))+}/+r+1(().)423.)*,62-*)9H5(1;@1/8)*).+(((+1(()\
.)423.)*,62-*)9H5(1;?1/8)*).+(((>}t*+}/+1(().)423.)*,62-*)9H5(1;:1/8)*).+(((>}B+}/+1(().)423.)*,62-*)9H5(1;<1/\
8)*).+(((+}n*+1(().)423.)*,62-*)9H5(1;91/8)*).+(((+~-*+1(().)423.)*,62-*)9H5(1;41).)*);6~w;01).)*);6}E*;/1).)*\
);6}x*;.1).)*);6~6*;*1.F,(3*)07(E*08)?,/M3./8)?)()07(}M.2)*,()07(u.C6~I.3^,I)?)()07(}Q.2)*,()07(}Y.C6~I.-lr5.Z\
)()07(}6.2)07(}q*)*L2.z).O08)^)lB;*1T()^}S)lTF|5(Z)^)lF1h(()*,*2-*)07(E*H5(11,(1;*1,(1;*1)()0)*,.=7(}4AK*(1-*5\
/)07(}k.08)07(r)()07(}6.2)07(E*6~O.1)07(E*)12311)@O5*)@3:)1,BB*H5(11)()@D(:,(J1)():D(A)*1}J*/fF*Q*x>`>))(,/=-.\
)*,.=-0t-/C-)})((((((E}0+-()))*)(G,/=).)/C-()*,*=-.t-/C>3).)0)(G)()/C-(G)()()*t-(C}8)*}8}K})P}*})}X~/3~zc}R-3+\
-*-))))3)3}R+R-)))))))))))))))>-+N*>>+E*+N*>A+E*+N*>V+E*+N*>^+E*+N*>l+E*+N*>7+E*+N*>Y+E*+N*+N*+E*-)))+5:?@1;5I\
J(*./049<)))(C+N*1J()()*).,@,(6}a.1K()()*).6}?*)*).6<1K()()*).6~2*)*).691l().6~l/08)()*).)/)06}O.J1)()*).,*)/)\
06}].1l().6~l/08)()*).)/)06~f.J1)()*).,*)/)06~V.1A()(,E(2)*).)/)06}0.)(,}8*2)*).)/)46}0.1;(,v}*)(,*6~i*16()(}H\
(((B)*).6~J*19()(A(1]()(6}v/-(O08,(J1)(7((1.(1~]/*JF>(,u3G-:A(,B0)*}I3I)408)(7((-;,*=3X)I);}I3K/8)4)5G-?)(7(:-\
@)0)52-<)@)<)@}I-<LG-1G-@)?)@HC3?,(3@)(7(;)<L)12-<);}I-1,*n-6)<)1);LG-J},O08)?);}I,*{3@1,*)@)K)@)KHC-<)<,*}2C3\
W)?);)JG-<)<)?tC-<08)1,*{);L)J23J):,)2)6,_6L236,(3?/8):);D(P):)WD(6):)?)J2D(;):)<)?G-1)I)1)IHCD(R):)*D(\\)/):,;\
2-R):,)2-]).K(()9)?)52)*L,.=231.8)@08)R)])16}1;*1)1,()6,():7(R):7(\\L,.=):7(66}a*1)?)I2-?)<H5(11)W)XL)<)@C)52-5\
)4H5(11):,u32A(10(6(10(>(1~@*.z)*).,PL23..F)*7(\\O08).Y(}Q.3/,(;*1).Y(}Q.-/)/)/).Y(i.-/F-0)/z}STc~?)0x-0)/z}S3/\
)0}913*)().7(u.D(;)()*D(:)()/h((1K()(,B32)(,.,*6~;*1V()(,B32)(,.)*6~;*)(,()*6/)(,_62,()*6/13*.F)(}8~[}(/3*/8)*\
-.,*G3*)().}=5(1).1}***z)()(Y(:-/)*).szTcxT8}|xh(:)(7((-()/}92,()(C1x./F*z)(T(h(}E<)()(7(u<-.D(}4<)(7(P-*,.}30\
8)()*,}.L2,PG3/)(,)23*/8).)*7(6)*7(oL23.)0)*Y(:)*Y(7zx30)*,}.2-*)/H5(1)().D(}4<)()0h(}E<11}N**z)(,9}20F,*)()(,\
*}2C4)(s-*T:)*,*6~3/-*}9,()*TeeeeJ}uC11}H.*F*zTeeeeeeeee()*7(r-/}*(uA)()*7(}6.2).6~I.-0)0Teeeeeeeee(~\\C)0)/,:k\
C1~@*0F,}t()(,0{,52,}t()(,/nC)(,~m@tC30,.3*/8)()*}=O08)*,()*,4tC3./8)/).23/)()*}I-()*}=O5(11)*)0M)*,*23*5(1)(,\
*k)/)0}2n1}<*/F,.3*/8)()*}=O08)*,()*,4tC3./8)/).23/)()*}I-()*}=O5(11)*,}t(M)*,*23*5(1)(,*k)/,~n(Hn1:()(6~e.~31\
b**z)(s-*T*)*T*}h,(6~3/~31K()*s)(szT6x).6~/.1J()(7(06B/)(6~5/1}W**F)(,}.23./8)*-(08).)(,*G-*,}D(L26}p.T*|5*11)\
(O1b()(sT6T~?*)(,BB_(H6~3/}91~F*.*F?z).T(}<08TF39T*3</8);T/zTPx35T(3:)<3?/8)*)?z34/8)4-@T*}h34)()@}{5(1)@)5):T\
*}hxTP)/Cz-4)9)4)9}X-0C39)@)1)0C31):T*x3:)?T/z-?).}u5(1);T*x3;)<T4z-<).}u5(11)11~I.*/F)()*}:,~s~c}\\~i*}:-4)4)4\
)*).}92-/,5~4)/)().T)}+}922-/}:-0,J~4)/)02-/}:-0,Z~4)/)02-/}:-0,9~4)/)02-/}:2,*2-0,K~4)0)*)/22-/}:-0,d~4)/)02-\
/}:-0,6~4)/)02-/}:-0,P~4)/)02-/}:)(2,.2-0,5~4)0)/)422-/}:-0,J~4)/)02-/}:-0,Z~4)/)02-/}:-0,9~4)/)02-/}:)*2,/2-0\
,K~4)0)()/22-/}:-0,d~4)/)02-/}:-0,6~4)/)02-/}:-0,P~4)/)02-/}:2,02-4,5~4)4)*)/22-*}:-4,J~4)*)42-*}:-4,Z~4)*)42-\
*}:-4)*2-*2sT)}h)4,9~4)*}:)(2,42s}611}Dfd(,B:1}o**.0:*.0:000::6(P(((j(((Z(((((((C(((\\(((d(((f(((`((()(((3(((-(\
,}D:1~D}8.((((((})(((O(((k(((M(((~0(((H(((~B(((((((t(((}e(((}2(((}/(((}3(((r(((|(((}<(((*(((*(((((((*(((*(((*(\
((((((.(((((((.(((((((*(((.(,v?14.(((*(,E?1**(,B@1R|}*}=}1}R~Cw~A~8}lr}o8}9}o}7~3}Iic(,u@1}T.9}1+~_~P}+~dh7~@~\
:}^~=~?}>}Z3}e}n}o~B}}}i}7((Bc((((}W~_F}:+wv}oVb}rN~=~XX}m}r}1~7}JtQ}3}7}e{E}l}cg~:}m~Ft~<AN~;}y}7p~f}|}Vf}2~-\
}mf~]~Rd~a}x`cw}H}k}o~e.}e}0}.}g~ev}[}C}zc(}/7}V}U~T~J}0om0ZN~n}[cU~D/G=W}P}0}_~eR~T~3}I_c((((((((}.~`~j}B`}<~\
2}m};~l}H^+J~E}m};h~^}]~C}F}}}7}l~{~o~(~k}8~O}7~0}8~i})}i~3q}m~mQ:}7~m~f~Y}m~M~n`~*~(~<6c}m~e}2}t;~3<c~_t/}D}6\
i}H}0/}.C~Y*}VMc}{Q}c~]}|xncTd}B~8}u~Z}Q}0}N~D*~A~7}u~lcP~2E}meD~(}0{~w60N~k~mcX~:~m~`.}t~=}0}*~;-}S~T~z~Kc~o(\
((}X(((}G(((}{(,v;1A~JE|~`G~>~r}.},~1}4}^}F}~}=}yQW}[~A~G~d~u}yz}TZ}Z~eDBcz}3}L8(,B51}v0lUk}F~+}L~7}yl~rA}w~u~\
x:}Z~[x1~-}7}8h}Z~5~J}u}a},~3}_}[~UG@?~XD}K}[q~a}d~XK}W~W}[~3^~H+}kS+}Z~?}\\}>~.}7~r^}o~n}P8}=bND}~)z~G}A-y~?}~\
~h_[}\\~w}+}k}~}j}TP~,}|~d}a}o}ZG}q}]MJW}7}5}2}D~b}n~6}V}7~6k}o~@}aDw}m~?~c/~C}3G}f}m}R}@~B}H}T}@}l}m~QD~?Q`d~.\
}7AEW}R}A~D7c}E}(}6}M{O~0c?~uR}V~(}l~W}07}7~7~yB}~}U}0}hp}vx}B}z~Zc((((((((~a~y~e~?J0>}7}L}h~?}<}m~L~W}7}G}1~x\
~o=~4~E}mL}e}G}a};~N~o}7sih}p}.D~`}7}|rm}d~e}bv}m~Q}<~I}b;}h}D}7>~/}a~<uY~Y}7N}d.}Og}U:}0}pP~`v}6UKc-}R}D}X}a~\
a~u}7}K}p~-~X}p})h}0V;~=~\\~d}Z}3c~7}.}`XA~6~R}0}O}Z~o~<~t~9}rc}~C~X}y~s~3}I}0}(2~c[~me}zc}1d}r~@}p]Ec~0~\\5}.}]\
};:8((((((((~X~o~W}9~(}U}~}~l~?}n_~t~Mg}~}nO~s}*}0Uj}7w}`}/~l~Mko}m~T~*~/}E~K~\\8}7_~`wH}W6r}m}O~B}w}t)}ew}7}7}\
f~PJ-}*},}m}X~VA}8~2}[~]}7}]},}KI~=}E}4}mm}o?~;~+~/~+}7}kJfzH}K}q}m~M~)(~8}q~8Xc~o~C}(}ED}`}-}0x00~P}T}W-}0~1u\
~/~,oyEc~/~GZ~x}2}>X8((((((((~S}_r}1}U}H~c}^:~X:}Z~O~6y}o}g}gy}7(((c((((((((/(((.(((*(,}YK1]/(((.(((*(((*(((/(\
((.(,}\\K1]*(((/(((.(((.(((/(((*(,SK1].(((/(((*(((*(((.(((/(,}6W1]*(((.(((/(((/(((.(((*(,}YW1]/(((.(((*(((*(((/\
(((.(,}\\W1]*(((/(((.(((.(((/(((*(,SW1].(((/(((*(((*(((.(((/(,}6X1}6**(((.(((/(((tq}o}.~d8e}7~Z}6~+8}ft~-,{}]}:\
Ts}:}rT*|u,((((((Bcs*n,~RP~vT}*~(~C}H}K}?}x}H}p~@}u}H~T~D}=T((((~<~N~_~j?}[<c}|Z}iuP}@~Pc~o~Z}qk~[rZ8~q~`}?~2}\
:~z}o8|}wL}8~]~D}/86}xM~F}z~]}e8@}|}v}*)@}N8(,~UR1~i0Ech}7i~H}L)}W8}Q}N3}<1~(}X8}{~/}(i}C}8G8}T:~q~C}M|}:8}>q~\
0}7~75G8~]})}>})oJ}/8((((((((Wq~H}ib~@i}(~X}G:N\\}\\~5}O}M}x-*~Z~A~v}O?~e)~nD~=}_RU}s0NB}*L/r}W~;f}gH}Yg}2~UX4}U\
}2~>*l|~t6gPGR~N}(~8~/}.8}B~8Z~uu~Z}Z~E~gS}q~/*K}FX~+~n8A2b}}~A~r.}T}]}0U}p~*nE5~U:R}g~[~cZt~Mo?}+}3~lZ>~G}5I~\
I~F~.U~UW~/N=~^}1~Z}W}N}y}J~Y1I~Y~Z_~@~8ys~N}t~)3~c\\oh~p;~Q^~Fj}V~w}c(j~K~CZ~v~\\P}F~2}4~L0}E~r~>f}Q}^Mf1z}i0q}\
9~7X}?}W??}e~8}|b~X~1~,1}0~M}a;}kZ}j~8>~H}^]9L}P;P?}eN~n})^}O~aU~r;~ye}3SR}pY}c7~2}ib}W}1>}@1~@OJ}`A}|\\Kk~JR}~\
c}E<}F9~f;~6}{~g~Q\\~B~FK~y~MEg+}d~x~/j}7~N4fx}[~-~v}|~p4~V~^~3*s}C}IJ_:.aK~u}Qg]~7X0~Zj<a~jEwP~D}~q/P}K~V}O[~:\
t1_~hK}i~c}y4+TF}W?}.~3}B~8}U~;~G:~DK}B}@\\~Y~:U}|}|~j9<~@^~nCs}T;mz~AWzIr}c}=e}?~Z}}~w}>(k}u~o64t~@}tlro~n}~}d\
g\\~v5})~-)w}B9}T|}P*}/~4}R~t,~zu}F~?}WU:~c}<~E~u~t~r~k5}lu},Co5?[~^~r_~n}<C}efK}A}Cd}BuIRT*}_`},}1}~ST~:~j~.}q\
~)~A~Y~>}v~nU~\\~Y~)];}X}hW}V}}p[h}cq~/~B8xq~[~;~=j}y3i}o}8~,~8}~ZV~-}o}3~C}i}~}0~zK}7rpy}m}k}U}e}7}(eF}m}g}g}g\
}7(,Bj1O}/3Y})=}r~;}\\~_~=8})}:~;o~(Rf~0,~N[5}m}p~Tlh}6}g3}N.(((~w(((~\\(((~R(((~L(((0(((~C(((}B(((w(((}5(,vj1}z\
.(((~w(((((((~R(((}j(((0(((~j(((((((}s(((}r(((*(((}C(((((((}>(((~S(((.(((~9(((((((}_(((2(((0(((~C(((((((w(((}5\
(((0(((~C(((G(((L(((}5(,vZ1]~D(((~p(((Q(((x(((}S(((z(,EZ1~q4~g@~s}[n_}}c~A~v}7~E~Jy}Tc}EB~b^}x~g}fc}E~W+~j^~B~\
Nc~+~Vc|}/1~5cZ~P~8QbG}?c}B~B}W}j}2~C}+ccoQ}BB}<~:c~j};WC~?}q~Tc}9}H<}e~;J}dc~l}v1}/~;J}dc((((((((}|(((B((*(((\
(}6(((B((*((((~:(((B(**((((}h(((q*((((((~?((((f((((((}+((((z((((((~X(((*(*(((((}p((((P((((((~2((((P.(((((}?(((\
(P((((((~b(((}i**(((((~]((((P((((((~M((((P((((((i((((P((((((~5((((P*(((((~E((((P((((((~)((((P*(((((}M(((ff((((\
((~N(((}i*.(((((~U((((P*(((((~F((((P/(((((}Q((((P.(((((}v((((P*(((((}x((((P.(((((~J((((P*(((((~J((((P*(((((~J(\
(((P.(((((~J((((P*(((((~J((((P.(((((~J((((P*(((((~J((((P*(((((}f((((P**((((~;((((P**((((~H((((P.*((((~[((((~W(\
*((((u(((}i**(*(((~*(((}i**(((((}R(((P(((*(((u((((P.(*(((~*((((P.(((((}K(((}ij.(*(((}Y(((P(*(((((}T(((P(*(*(((\
~v(((P(*(((((}T(((P(*(*(((:(((;(((I(((~6(((}g(((};(((}k(((s(((p(((~h(((0(((1(((5(((}4(((~7(((~l(((~_(((}}(((~>\
(((}l(,~K)1.Ec(,~t)1@qc((((((q}0(,i316~0}t~pRpM}tcn}o@~G}K}=~x}0(,}831P}t~pRpM}t~sc((((((q}0QRpM}t~p}}c(,q31~:\
/~Q7~L~M}A~{~Ic~]~h}o~_A8~P}0}~P~<~X{]}Ac~l}s>6~h~8~?}0((((((((0~`~p0~.})~Gc~Aj\\V~h}/~P}0~*}V~)}Eax~OcP~HN}H(~\
V~:}0((((((((~I}B~Z}2a}Q~Vc}qm}TBa}g~s}0}Z~`e}Os}m~,cl~Ke1}I}C~>}0~>4}9[~G=xc.(*/04((((ee((ee((ee.*ee/*ee/.ee/\
.ee/.}iF4.}i**(ee.*ee.*ee0*ee0.ee9*ee<*ee:*}iF?*eF?*}i*@*}iF1.(B;*(B1*(B1*(B1*(B1*(B5/*(I.}iFI.}iFI.}iFI.}iFI.\
}i`I.}i`J.}i`J.eFI*}iF6*}iFI*(fI*(fI*(f6*(}56*(}5I*(}5((((((((.((*/000404*((((.((*/000404*}8(((}8(((}8(((}8(((\
((((~`(((~3(((}y(((}[(((}~(((}m(((}0(((_(((~O(,EA1m9999(.*/4099(*9<;55@??????:IIIIIIIIIIIIIIII(,}YV1}c..((*/00\
0404*((((.((*/000404*((_eee~P,eeeeee~P}H(((qee~-M(((qee~-M(((qee~-M(((qee~-M(((((}(~-8(((qee~-M(((qee~-Meeeeee\
~-F}m}J}O~D}c}j~Qc~i}g}?B~fQ}b}0}o}+~h~B~.n~{c~e~@_}9E}m~+}0}46EE}1~N}qc~S}^|Fpfv}0~:/}8}4~N~q}Jc~zA~T~v}P}V~V\
}0}T}r}+;j5}Jc}u~4_@}3~g~K}0u~]1Q-}BNc(}d}f~^m}g~O}0c}NZ~B~B}ygc}BI}?}U{}/~3}0~3[}pE}u>gc}]\\}j~\\}Z~F~7}0}9(}v,\
c~NEcf;}t}.}q}<}R}0((((((Ec((((((((}kM}x+}?}5~tc}6~wN~C}g}T}gcu2.`~_}Y}cc}}}WD}g~o}B}[cU}(2~gD)~8c:~e)~4[^~dc}\
*}g~*}s~,}A~zc}=M-5}h}A~Vc~.,~W/U}h}@c}tzu}D~24~,c~j~0~o~{~1~S}Fc?~t}l~go0~=c(,i71/}=m:";function decodeBytes(text2,byRank2){let bytes=new Uint8Array(text2.length),length=0;for(let at=0;at<text2.length;at++){
let rank=text2.charCodeAt(at)-40;rank>=85&&(rank=85+(rank-85)*87+text2.charCodeAt(++at)-40),bytes[length++]=byRank2[rank]}
return bytes.subarray(0,length)}var SIMD_PROBE=[0,97,115,109,1,0,0,0,1,4,1,96,0,0,3,2,1,0,10,9,1,7,0,65,0,253,15,26,11],compiled;function whyNotCompiled(cause){
return typeof WebAssembly>"u"?"needs WebAssembly, which this engine lacks or has turned off":WebAssembly.validate(
Uint8Array.from(SIMD_PROBE))?`could not compile its WebAssembly module (${cause}); a Content-Security-Policy m\
ust allow 'wasm-unsafe-eval', and a bundle for Cloudflare Workers must use the 'workerd' export condition`:"ne\
eds WebAssembly SIMD, which this engine or processor lacks; use a current browser, or Node 20 or later"}function compiledModule(){try{return compiled??=new WebAssembly.Module(decodeBytes(text,byRank))}catch(cause){
throw new Error(`tilerand ${whyNotCompiled(cause)}`,{cause})}}var SCRATCH_BYTES=1<<20,HUGE_JOB_BYTES=64<<20,MOST_LOOPED_BYTES=256<<20,floatWords=new Uint32Array(2),single=new Float32Array(
floatWords.buffer),double=new Float64Array(floatWords.buffer);function checkStatus(fn2,status){if(status===0)return;
if(status===1)throw new RangeError(`${fn2}: out of memory; work in smaller pieces`);let cause=status===3?"pass\
 the size limit":"are not valid";throw new RangeError(`${fn2}: the arguments ${cause}`)}var Core=class{#memory;#words;#views={};#top;#scratchEnd;#spilled=[];#caller="\
tilerand";constructor(){let module=compiledModule(),{exports}=new WebAssembly.Instance(module);this.c=exports,
this.#memory=exports.memory,this.#words=new Uint32Array(this.#memory.buffer),exports._initialize(),this.#top=this.
allocate(SCRATCH_BYTES),this.#scratchEnd=this.#top+SCRATCH_BYTES}get heapBytes(){return this.#memory.buffer.byteLength}#currentWords(){
return this.#words.length>0?this.#words:this.#renewViews()}#renewViews(){return this.#views={},this.#words=new Uint32Array(
this.#memory.buffer)}#view(name){return this.#currentWords(),this.#views[name]??=new DTYPES[PLAIN_DTYPES[name]].
Storage(this.#memory.buffer)}#viewLike(data){return this.#view(typedArrayName(data))}allocate(bytes){let address=bytes<
4294967296?this.c.tr_alloc(bytes)>>>0:0;return address===0&&checkStatus(this.#caller,1),address}scope(fn2,job){
let top=this.#top,spilled=this.#spilled.length,caller=this.#caller;this.#caller=fn2;try{return job(this)}finally{
for(;this.#spilled.length>spilled;)this.c.tr_free(this.#spilled.pop());this.#top=top,this.#caller=caller}}reserve(bytes){
let address=this.#top;if(bytes+32<=this.#scratchEnd-address)return this.#top+=bytes+31&-16,address;let block=this.
allocate(bytes+16);return this.#spilled.push(block),block}put(data){let address=this.reserve(data.byteLength);
return this.write(address,data),address}putShape(shape){let address=this.reserve(TR_SHAPE_BYTES);return this.setShape(
address,shape),address}write(address,data){this.#viewLike(data).set(data,address/data.BYTES_PER_ELEMENT)}read(address,target,offset=0,count=target.
length-offset){copyRun(this.#viewLike(target),address/target.BYTES_PER_ELEMENT,target,offset,count)}reader(address,dtype,length){
let{Storage}=DTYPES[dtype],span=new Storage(this.#memory.buffer,address,length);return(target,offset=0)=>{span.
length!==length&&(span=new Storage(this.#memory.buffer,address,length)),target.set(span,offset)}}writer(address,dtype,length){
let{Storage}=DTYPES[dtype],span=new Storage(this.#memory.buffer,address,length);return source=>{span.length!==
length&&(span=new Storage(this.#memory.buffer,address,length)),span.set(source)}}zero(address,bytes){this.#view(
"Uint8Array").fill(0,address,address+bytes)}setU32(address,value2){this.#currentWords()[address>>>2]=value2}setU64(address,value2){
let isBig=typeof value2=="bigint";this.setU32(address,isBig?Number(BigInt.asUintN(32,value2)):value2),this.setU32(
address+4,isBig?Number(value2>>32n):Math.floor(value2/2**32))}setF32(address,value2){single[0]=value2,this.setU32(
address,floatWords[0])}setF64(address,value2){double[0]=value2,this.setU32(address,floatWords[0]),this.setU32(
address+4,floatWords[1])}setWords(address,words){let memory=this.#currentWords();for(let i=0;i<words.length;i++)
memory[(address>>>2)+i]=words[i]}getWords(address,count){let memory=this.#currentWords(),at=address>>>2;if(count===
2)return[memory[at],memory[at+1]];if(count===4)return[memory[at],memory[at+1],memory[at+2],memory[at+3]];let words=[];
for(let i=0;i<count;i++)words.push(memory[at+i]);return words}setShape(address,shape){this.setU32(address,shape.
length),this.setWords(address+TR_SHAPE_AT_DIMS,shape)}getU32(address){return this.#currentWords()[address>>>2]}getF64(address){
return this.#view("Float64Array")[address/8]}getShape(address){return this.getWords(address+TR_SHAPE_AT_DIMS,this.
getU32(address))}},shared,sharedCore=()=>shared??=new Core,recent;function hugeCore(bytes){return recent||(recent=
{sizes:new Set},Promise.resolve().then(()=>recent=void 0)),bytes<=MOST_LOOPED_BYTES&&recent.sizes.has(bytes)?((!recent.
core||recent.core.heapBytes>2*MOST_LOOPED_BYTES)&&(recent.core=new Core),recent.core):(recent.sizes.add(bytes),
recent.core=void 0,new Core)}var coreFor=bytes=>bytes>HUGE_JOB_BYTES?hugeCore(bytes):sharedCore();var FORMAT_VERSION=1,MOST_PLAIN_WORDS=16,IMPLS=Object.keys(tr_impl).map(name=>name.replace("Rbg","_rbg")),NO_AXES=Object.
freeze([]),kinds=[];function readKind(fn2,options){if(options===void 0&&kinds[0])return kinds[0];let given=checkOptions(
fn2,options,["impl","partitionable","x64"]),{impl="threefry2x32",partitionable=!0,x64=!1}=given,prng=IMPLS.indexOf(
checkChoice(fn2,"impl",impl,IMPLS))+(checkBoolean(fn2,"partitionable",partitionable)?0:TR_LEGACY_LAYOUT),slot=2*
prng+Number(checkBoolean(fn2,"x64",x64));return kinds[slot]??={impl,partitionable,x64,prng,width:sharedCore().
c.tr_key_words(prng),slot}}var ownKind,Key=class{#kind;static{ownKind=value2=>#kind in value2?value2.#kind:void 0}constructor(kind,shape,words){
this.#kind=kind,this.tilerandKey=FORMAT_VERSION,this.impl=kind.impl,this.partitionable=kind.partitionable,this.
x64=kind.x64,this.shape=shape,this.words=words}toJSON(){let{tilerandKey,impl,partitionable,x64}=this;return{tilerandKey,
impl,partitionable,x64,shape:[...this.shape],words:[...this.words]}}},KeyBatch=class extends Key{get length(){
return this.shape[0]}at(index){let{shape,words}=this,position=checkInteger("KeyBatch.at","index",index,-shape[0],
shape[0]-1),count=words.length/shape[0],first=(position<0?position+shape[0]:position)*count,inner=shape.length===
1?NO_AXES:shape.slice(1);return makeKeys(kindOf(this),inner,copyWords(words,first,count))}[Symbol.iterator](){
return new KeyIterator(this)}},KeyIterator=class{constructor(batch){this.batch=batch,this.index=0}next(){let done=this.
index>=this.batch.length;return{done,value:done?void 0:this.batch.at(this.index++)}}[Symbol.iterator](){return this}};
function copyWords(words,first,count){if(count>MOST_PLAIN_WORDS)return words.slice(first,first+count);if(count===
2)return[words[first],words[first+1]];let copy=[];for(let i=0;i<count;i++)copy.push(words[first+i]);return copy}
function makeKeys(kind,shape,words){let kept2=Array.isArray(words)||words.length>MOST_PLAIN_WORDS?words:copyWords(
words,0,words.length);return shape.length===0?new Key(kind,NO_AXES,kept2):new KeyBatch(kind,shape,kept2)}var makeKey=(kind,words)=>new Key(
kind,NO_AXES,words),kindOf=key3=>ownKind(key3),kindOfSingle=value2=>value2?.shape===NO_AXES&&ownKind(value2);function restoreKey(fn2,name,stored){
let{tilerandKey,impl,partitionable,x64,words}=stored;if(tilerandKey!==FORMAT_VERSION)throw wrongValue(fn2,`${name}\
.tilerandKey`,`${FORMAT_VERSION}`,tilerandKey,"a newer tilerand may read it");let kind=readKind(fn2,{impl:impl??
null,partitionable:partitionable??null,x64:x64??null}),shape=checkShape(fn2,`${name}.shape`,stored.shape,0,2**
32-1),count=sizeOf(shape)*kind.width;if(!(Array.isArray(words)||isTypedArray(words))||words.length!==count)throw wrongValue(
fn2,`${name}.words`,`${count} words`,words);if(Array.isArray(words)&&words.findIndex(word=>typeof word!="numbe\
r")>=0)throw wrongType(fn2,`${name}.words`,"numbers",words);let checked=new Uint32Array(count);return storeExactly(
fn2,`${name}.words`,words,"uint32",checked,0),makeKeys(kind,shape,checked)}function readKey(fn2,value2,name="k\
ey"){if(typeof value2=="object"&&value2!==null&&ownKind(value2))return value2;if(isRecord(value2)&&"tilerandKe\
y"in value2)return restoreKey(fn2,name,value2);let advice="raw words become one through random.wrapKeyData";throw typeof value2==
"number"||typeof value2=="bigint"?advice="a seed becomes one through random.key":typeof value2=="string"&&(advice=
"read stored text with random.keyFromJSON(JSON.parse(text))"),wrongType(fn2,name,"a key",value2,advice)}var WINDOW_BYTES=65536;function putWords(core,words){if(!Array.isArray(words))return core.put(words);let address=core.
reserve(4*words.length);return core.setWords(address,words),address}function setParameter(core,address,parameter2){
let data=0;typeof parameter2?.data=="number"?(data=core.reserve(8),parameter2.dtype==="float64"?core.setF64(data,
parameter2.data):core.setF32(data,parameter2.data)):parameter2&&(data=core.put(parameter2.data)),core.setU32(address+
TR_PARAMETER_AT_DATA,data),parameter2&&core.setShape(address+TR_PARAMETER_AT_SHAPE,parameter2.shape)}var batchShape=(key3,box)=>box.
tiling===TR_TILES_LISTED?[]:key3.shape;function putRequest(core,call,box){let{key:key3,shape,parameters,settings}=call,
kind=kindOf(key3),request2=core.reserve(TR_REQUEST_BYTES);core.setU32(request2+TR_REQUEST_AT_SAMPLER,call.sampler),
core.setU32(request2+TR_REQUEST_AT_DTYPE,DTYPES[call.dtype].code),core.setU32(request2+TR_REQUEST_AT_WIDTH,sizeOf(
call.drawShape)),core.setU32(request2+TR_REQUEST_AT_PRNG,kind.prng),core.setU32(request2+TR_REQUEST_AT_X64,kind.
x64?1:0),core.setU32(request2+TR_REQUEST_AT_KEYS,putWords(core,key3.words)),core.setU32(request2+TR_REQUEST_AT_KEY_COUNT,
box.tiling===TR_TILES_LISTED?1:key3.words.length/kind.width),core.setU32(request2+TR_REQUEST_AT_TILING,box.tiling??
TR_UNTILED),core.setU32(request2+TR_REQUEST_AT_RANK,shape.length);for(let i=0;i<TR_MAX_SETTINGS;i++)core.setU32(
request2+TR_REQUEST_AT_SETTINGS+4*i,i<settings.length?settings[i]:0);for(let i=0;i<TR_MAX_PARAMETERS;i++){let address=request2+
TR_REQUEST_AT_PARAMETERS+i*TR_PARAMETER_BYTES;setParameter(core,address,i<parameters.length?parameters[i]:void 0)}
for(let axis=0;axis<shape.length;axis++){let address=request2+TR_REQUEST_AT_AXES+axis*TR_AXIS_BYTES;core.setU64(
address+TR_AXIS_AT_LENGTH,shape[axis]),core.setU64(address+TR_AXIS_AT_START,box.start?box.start[axis]:0),core.
setU32(address+TR_AXIS_AT_SIZE,box.size[axis]),core.setU32(address+TR_AXIS_AT_TILES,box.tiles?box.tiles[axis]:
1)}return request2}function resultShape(call,box){let batch=batchShape(call.key,box),{size}=box,{drawShape}=call,
shape=new Array(batch.length+size.length+drawShape.length),axis=0;for(let i=0;i<batch.length;i++)shape[axis++]=
batch[i];for(let i=0;i<size.length;i++)shape[axis++]=size[i];for(let i=0;i<drawShape.length;i++)shape[axis++]=
drawShape[i];return shape}function heldBytes(call,box,drawBytes){let bytes=4*call.key.words.length+(call.workingBytes??
0);for(let parameter2 of call.parameters)typeof parameter2?.data=="object"&&(bytes+=parameter2.data.byteLength);
return call.whole&&box.tiling&&(bytes+=sizeOf(call.shape.map(Number))*drawBytes),bytes}function draw(call,box,out){
let{fn:fn2,dtype}=call,shape=resultShape(call,box),{bytes,parts}=DTYPES[dtype],width=sizeOf(call.drawShape),count=width&&
sizeOf(shape)/width,drawBytes=width*bytes,step=call.whole?count:Math.min(count,Math.ceil(WINDOW_BYTES/drawBytes)),
workingBytes=count&&heldBytes(call,box,drawBytes)+step*drawBytes;checkWorkingSet(fn2,"drawing this shape with \
these parameters",workingBytes);let data=resultData(fn2,dtype,shape,out);return count>0&&coreFor(workingBytes).
scope(fn2,core=>{let request2=putRequest(core,call,box),window=core.reserve(step*drawBytes);for(let first=0;first<
count;first+=step){let draws=Math.min(step,count-first);checkStatus(fn2,core.c.tr_sample(request2,first,draws,
window)),core.read(window,data,first*width*parts,draws*width*parts)}}),{data,shape,dtype}}function drawKeys(fn2,sampler3,key3,shape,box,parameters=[]){
let kind=kindOf(key3),call={fn:fn2,sampler:sampler3,key:key3,dtype:"uint32",shape,drawShape:[kind.width],parameters,
settings:[]},words=draw(call,box);return makeKeys(kind,words.shape.slice(0,-1),words.data)}var FINITE={text:"finite",has:value2=>value2>-1/0&&value2<1/0},POSITIVE={text:"positive and finite",has:value2=>value2>
0&&value2<1/0},NOT_NEGATIVE={text:"finite and not negative",has:value2=>value2>=0&&value2<1/0},PROBABILITY={text:"\
from 0 to 1",has:value2=>value2>=0&&value2<=1},SCALAR=[];function readParameter(fn2,name,value2,dtype,domain){
if(typeof value2=="number"&&(dtype==="float32"||dtype==="float64")){let data2=dtype==="float32"?Math.fround(value2):
value2;if(!domain.has(data2))throw wrongValue(fn2,name,`${domain.text} as ${dtype}`,value2);return{name,dtype,
shape:SCALAR,data:data2,least:data2,greatest:data2}}if(value2===void 0)throw wrongType(fn2,name,"given as an o\
ption",value2);let array=readArray(fn2,name,value2),data=dataAs(fn2,name,array,dtype),least=1/0,greatest=-1/0;
for(let i=0;i<data.length;i++){let item=data[i];if(!(item>=least&&item<=greatest)){if(!domain.has(item))throw wrongValue(
fn2,name,`${domain.text} as ${dtype}`,array.data[i]);item<least&&(least=item),item>greatest&&(greatest=item)}}
return{name,dtype,shape:array.shape,data,least,greatest}}function broadcastParameters(fn2,parameters,shape){let common=SCALAR;
for(let parameter2 of parameters){if(!parameter2?.shape.length)continue;let target=shape?.map(Number)??common,
joint=broadcastShapes(target,parameter2.shape);if(!joint||shape&&showShape(joint)!==showShape(target)){let expected=`\
one that broadcasts ${shape?"to":"with"} ${showShape(target)}`;throw wrongValue(fn2,`${parameter2.name}'s shap\
e`,expected,parameter2.shape)}common=joint}return shape??common}function forEachPair(fn2,first,second,visit){if(typeof first.
data=="number"&&typeof second.data=="number")return visit(first.data,second.data);let shape=broadcastParameters(
fn2,[first,second]),[firsts,seconds]=[first,second].map(({data})=>typeof data=="number"?[data]:data),lengthOf=(parameter2,axis)=>parameter2.
shape[axis-shape.length+parameter2.shape.length]??1,descend=(axis,i,j)=>{let m=lengthOf(first,axis),n=lengthOf(
second,axis),isLast=axis+1>=shape.length;for(let k=0,length=shape[axis]??1;k<length;k++){let a=i*m+(m>1?k:0),b=j*
n+(n>1?k:0);isLast?visit(firsts[a],seconds[b]):descend(axis+1,a,b)}};descend(0,0,0)}function checkOrdered(fn2,low,high,strictly=!1,widest=1/0){
Number(low.greatest)<Number(high.least)&&Number(high.greatest)-Number(low.least)<=widest||forEachPair(fn2,low,
high,(a,b)=>{if(Number(b)-Number(a)>widest)throw wrongValue(fn2,high.name,`within ${widest} of ${low.name}, ${a}`,
b);if(!(strictly?a<b:a<=b))throw wrongValue(fn2,high.name,`${strictly?"above":"at least"} ${low.name}, ${a}`,b)})}var SCALAR_DTYPES=["float32","float64","int32","uint32"];function planScalar({sampler:sampler3,dtype,parameters,
settings,drawShape,whole,finish}){return{isScalar:!whole&&!finish&&drawShape.length===0&&!parameters.some(Boolean)&&
!settings.some(Boolean)&&SCALAR_DTYPES.includes(dtype),sampler:sampler3,dtype:DTYPES[dtype].code}}function drawScalar({
sampler:sampler3,dtype},{prng,x64,width},words){let last=width-1;return sharedCore().c.tr_sample_scalar(sampler3,
dtype,prng,+x64,words[0],words[1&last],words[2&last],words[last])}var MOST_ELEMENTS=2n**64n;function checkHugeShape(fn2,name,value2){let isHuge=item=>(typeof item=="bigint"||Number.
isInteger(item))&&Number(item)>Number.MAX_SAFE_INTEGER,list=value2 instanceof BigUint64Array||value2 instanceof
BigInt64Array?[...value2]:value2;if(!Array.isArray(list)||list.length>TR_MAX_RANK||!list.some(isHuge))return checkShape(
fn2,name,list);let exact=item=>name==="shape"&&isHuge(item)?BigInt(item):item;return Array.from(list,(item,axis)=>checkBigInteger(
fn2,`${name}[${axis}]`,exact(item),0n,MOST_ELEMENTS))}function hasLegacyLayout(key3){let impl=kindOf(key3).prng-
TR_LEGACY_LAYOUT;return impl===TR_IMPL_THREEFRY2X32||impl===TR_IMPL_RBG}function whyUnsliceable(call){return call.
whole||!hasLegacyLayout(call.key)?call.whole:"a key with partitionable: false lays out its counters by the siz\
e of the whole array"}function readWindow(call,window){let{fn:fn2,shape}=call,given=checkOptions(fn2,window,["\
start","size"],"window"),reason=whyUnsliceable(call);if(reason)throw new RangeError(`${fn2}: window cannot be \
used, because ${reason}`);if(given.start===void 0)throw wrongType(fn2,"window","{ start, size }",window);let start=checkHugeShape(
fn2,"window.start",given.start),size=checkShape(fn2,"window.size",given.size);if(sizeOf(shape.map(Number))>=2**
63&&shape.map(BigInt).reduce((a,b)=>a*b)>MOST_ELEMENTS)throw wrongValue(fn2,"shape","of 2^64 elements at most",
shape);let overruns=(length,axis)=>typeof length=="number"?start[axis]>length-size[axis]:start[axis]>length-BigInt(
size[axis]);if(start.length!==shape.length||size.length!==shape.length||shape.some(overruns))throw new RangeError(
`${fn2}: window must lie inside shape ${showShape(shape)}, but got start ${showShape(start)} and size ${showShape(
size)}`);return{start,size}}var NONE=[],LEGACY_WORDS=2**32-1,definitions=new WeakMap,definitionOf=sampler3=>definitions.get(sampler3);function describeCall(fn2,definition,key3,shape,options){
let{dtypes:dtypes2,parameters}=definition,named=options.dtype,dtype=named===void 0?dtypes2[key3.x64&&dtypes2.length>
1?1:0]:checkChoice(fn2,"dtype",named,dtypes2),draft={fn:fn2,sampler:definition.code,key:key3,dtype,shape,drawShape:NONE,
parameters:NONE,settings:NONE,whole:void 0,workingBytes:0,options,wordsEach:DTYPES[dtype].bytes>4||key3.x64?2:
1,finish:void 0};if(parameters){let type=definition.parameterDtype?.(draft)??dtype;draft.parameters=parameters.
map(parameter2=>{let value2=options[parameter2.name];return readParameter(fn2,parameter2.name,value2===void 0?
parameter2.default:value2,type,parameter2.domain)})}return definition.refine?.(draft),draft.shape=broadcastParameters(
fn2,draft.parameters,draft.shape),draft}function checkLegacySize({fn:fn2,key:key3,shape,wordsEach,dtype}){if(!(key3.
partitionable||!hasLegacyLayout(key3))&&sizeOf(shape.map(Number))*wordsEach>=LEGACY_WORDS){let most=Math.floor(
LEGACY_WORDS/wordsEach);throw wrongValue(fn2,"the shape",`under ${most} ${dtype} draws for a key with partitio\
nable: false`,shape)}}var lacksShape=(shape,options)=>shape===void 0||options===void 0&&isRecord(shape),optionsOf=(shape,options)=>options===
void 0&&isRecord(shape)?shape:options;function present(call,result,isShapeless=!1){if(call.finish)return call.
finish(result);let isScalar=result.shape.length===0&&result.data.length===1;return isShapeless&&isScalar&&call.
options?.out===void 0?result.data[0]:result}function readCall(definition,key3,shape,options){let{fn:fn2}=definition,
keys=readKey(fn2,key3),isShapeless=lacksShape(shape,options),given=checkOptions(fn2,optionsOf(shape,options),definition.
optionNames),{window}=given,lengths=isShapeless?void 0:(window?checkHugeShape:checkShape)(fn2,"shape",shape),call=describeCall(
fn2,definition,keys,lengths,given);checkLegacySize(call);let box=window===void 0?{size:call.shape}:readWindow(
call,window);return{call,box,isShapeless}}function defineSampler(description){let{name,dtypes:dtypes2,parameters=[],
options:others=[]}=description,optionNames=[...parameters.map(parameter2=>parameter2.name),...others];optionNames.
push(...dtypes2.length>1?["dtype"]:[],"window","out");let code=tr_sampler[name],{parameterDtype,refine}=description,
definition={name,dtypes:dtypes2,parameters:description.parameters,parameterDtype,refine,fn:`random.${name}`,code,
optionNames},scalarPlans=[];function sampler3(key3,shape,options){let kind=shape===void 0&&options===void 0&&kindOfSingle(
key3);if(kind){let one=key3,plan2=scalarPlans[kind.slot]??=planScalar(readCall(definition,one,shape,options).call);
if(plan2.isScalar)return drawScalar(plan2,kind,one.words)}let{call,box,isShapeless}=readCall(definition,key3,shape,
options);return present(call,draw(call,box,call.options.out),isShapeless)}return definitions.set(sampler3,definition),
Object.defineProperty(sampler3,"name",{value:name})}var MOST_TILES=2**32,MOST_COORDINATE=2**31;function checkTileSize(fn2,tileSize){let lengths=checkShape(fn2,"ti\
leSize",tileSize,1);if(sizeOf(lengths)>Number.MAX_SAFE_INTEGER)throw wrongValue(fn2,"tileSize","of under 2^53 \
elements",lengths);return lengths}function checkPerAxis(fn2,name,value2,tileSize,min2=0){let list=checkShape(fn2,
name,value2,min2);if(list.length!==tileSize.length)throw wrongValue(fn2,name,`of tileSize's rank, ${tileSize.length}`,
value2);return list}function countTiles(fn2,totalSize,tileSize){let tiles=totalSize.map((length,axis)=>Math.ceil(
length/tileSize[axis]));if(sizeOf(tiles)>MOST_TILES){let expected=`of 2^32 tiles of ${showShape(tileSize)} at \
most`;throw wrongValue(fn2,"totalSize",expected,totalSize,"use larger tiles, or an open world")}return tiles}function checkBlockSize(fn2,blockSize,tileSize){
let size=checkPerAxis(fn2,"blockSize",blockSize,tileSize,1);if(size.some((length,axis)=>length%tileSize[axis]!==
0))throw wrongValue(fn2,"blockSize",`a multiple of tileSize, ${showShape(tileSize)}`,blockSize);return{size,tiles:size.
map((length,axis)=>length/tileSize[axis])}}function blockTiles(fn2,totalSize,blockSize,tileSize,blockIndex){let tile=checkTileSize(
fn2,tileSize),total=checkPerAxis(fn2,"totalSize",totalSize,tile),size=checkBlockSize(fn2,blockSize,tile).tiles,
start=checkPerAxis(fn2,"blockIndex",blockIndex,tile).map((index,axis)=>index*size[axis]),tiles=countTiles(fn2,
total,tile);if(start.some((first,axis)=>first>=tiles[axis]))throw wrongValue(fn2,"blockIndex",`that of a block\
 inside totalSize, ${showShape(total)}`,blockIndex);if(start.reduce((number,first,axis)=>number*tiles[axis]+first+
size[axis]-1,0)>=MOST_TILES)throw wrongValue(fn2,"blockIndex","that of a block whose tiles, overhang included,\
 number under 2^32",blockIndex);return{tileSize:tile.fill(1),tiling:TR_TILES_NUMBERED,start,size,tiles}}function blockBox(fn2,keys,blockSize,tileSize){
let tile=checkTileSize(fn2,tileSize),{size,tiles}=checkBlockSize(fn2,blockSize,tile);if(!sameShape(keys.shape,
tiles))throw wrongValue(fn2,"keys' shape",`${showShape(tiles)}, a key for each tile of the block`,keys.shape);
return{tileSize:tile,tiling:TR_TILES_LISTED,start:size.map(()=>0),size,tiles}}function regionBox(fn2,region){if(region===
void 0)throw wrongType(fn2,"region","{ totalSize, tileSize, start, size }",region);let given=checkOptions(fn2,
region,["totalSize","tileSize","start","size"],"region"),tileSize=checkTileSize(fn2,given.tileSize),start=checkPerAxis(
fn2,"start",given.start,tileSize,Number.MIN_SAFE_INTEGER),size=checkPerAxis(fn2,"size",given.size,tileSize),checkInside=(from,to,bounds2)=>{
if(!start.every((first,axis)=>first>=from[axis]&&first<=to[axis]-size[axis]))throw new RangeError(`${fn2}: the\
 region must lie inside ${bounds2}, but got start ${showShape(start)} and size ${showShape(size)}`)};if(given.
totalSize===void 0){let reach=tileSize.map(length=>Math.min(length*MOST_COORDINATE,Number.MAX_SAFE_INTEGER));return checkInside(
reach.map(end=>-end),reach,"the open world, whose tile coordinates are int32"),{tileSize,tiling:TR_TILES_OPEN,
start,size}}let total=checkPerAxis(fn2,"totalSize",given.totalSize,tileSize),tiles=countTiles(fn2,total,tileSize);
return checkInside(total.map(()=>0),total,`totalSize ${showShape(total)}`),{tileSize,tiling:TR_TILES_NUMBERED,
start,size,tiles}}function intersect(a,b){let[start,size]=[a.start.slice(),a.size.slice()];for(let axis=0;axis<size.length;axis++){
let end=Math.min(start[axis]+size[axis],b.start[axis]+b.size[axis]);start[axis]=Math.max(start[axis],b.start[axis]),
size[axis]=Math.max(end-start[axis],0)}return{start,size}}function cellsTouching(box,size){let first=size.map(
(side,axis)=>Math.floor(box.start[axis]/side)*side),cells=[];for(let start=first,axis=0;axis>=0;)for(cells.push(
{start,size}),start=start.slice(),axis=size.length-1;axis>=0&&(start[axis]+=size[axis],!(start[axis]<box.start[axis]+
box.size[axis]));axis--)start[axis]=first[axis];return cells}var offsetIn=({start,size},index)=>size.reduce((offset,length,axis)=>offset*
length+(index[axis]-start[axis]),0);function forEachRun({start,size},from,to,copy){let inner=size.length-1,length=size[inner]??
1;for(;inner>0&&size[inner]===from.size[inner]&&size[inner]===to.size[inner];)length*=size[--inner];function visit(axis,fromAt2,toAt2,fromStride,toStride){
fromStride/=from.size[axis],toStride/=to.size[axis];for(let step=0;step<size[axis];step++,fromAt2+=fromStride,
toAt2+=toStride)axis+1<inner?visit(axis+1,fromAt2,toAt2,fromStride,toStride):copy(fromAt2,toAt2,length)}let[fromAt,
toAt]=[offsetIn(from,start),offsetIn(to,start)];inner>0?visit(0,fromAt,toAt,sizeOf(from.size),sizeOf(to.size)):
copy(fromAt,toAt,length)}function copyOverlap(from,source,to,target){forEachRun(intersect(from,to),from,to,(fromOffset,toOffset,length)=>copyRun(
source,fromOffset,target,toOffset,length))}var RESULT="the sampler's result";function drawWithOwnSampler(fn2,sampler3,key3,box,options){if(options!==void 0&&
!isRecord(options))throw wrongType(fn2,"options","an object",options);let{out,...passed}=options??{},{tileSize,
start,size}=box,shape=[...batchShape(key3,box),...size];checkedLength(fn2,"the result","uint8",shape);let kind=kindOf(
key3),drawTile=tileKey=>{let tile=readArray(fn2,RESULT,sampler3(tileKey,[...tileSize],{...passed}));if(tile.shape.
length===1&&tile.shape[0]===sizeOf(tileSize)&&(tile.shape=tileSize),sameShape(tile.shape,tileSize))return tile;
throw wrongValue(fn2,`the shape of ${RESULT}`,`the tile's, ${showShape(tileSize)}`,tile.shape)};if(sizeOf(shape)===
0){let{dtype}=drawTile(makeKeys(kind,[],new Uint32Array(kind.width)));return{data:resultData(fn2,dtype,shape,out),
shape,dtype}}let firstTile=start.map((first,axis)=>Math.floor(first/tileSize[axis])),touched=start.map((first,axis)=>Math.
ceil((first+size[axis])/tileSize[axis])-firstTile[axis]),ones=size.map(()=>1),{words}=drawKeys(fn2,TR_SAMPLER_KEY,
key3,ones,{...box,start:firstTile,size:touched}),result;for(let nth=0;nth*kind.width<words.length;nth++){let tile=drawTile(
makeKeys(kind,[],copyWords(words,nth*kind.width,kind.width)));if(result||(out!==void 0&&resultData(fn2,tile.dtype,
shape,out),result={data:resultData(fn2,tile.dtype,shape),shape,dtype:tile.dtype}),tile.dtype!==result.dtype)throw wrongType(
fn2,`the dtype of ${RESULT}`,`always ${result.dtype}`,tile.dtype);let cell={start:[...start],size:tileSize},rest=nth;
for(let axis=size.length-1;axis>=0;rest=Math.floor(rest/touched[axis--]))cell.start[axis]=(firstTile[axis]+rest%
touched[axis])*tileSize[axis];let{parts}=DTYPES[tile.dtype],{data:data2}=result,offset=rest*sizeOf(size);forEachRun(
intersect(cell,box),cell,box,(from,to,length)=>{copyRun(tile.data,from*parts,data2,(offset+to)*parts,length*parts)})}
let whole=result;if(out===void 0)return whole;let data=resultData(fn2,whole.dtype,shape,out);return data.set(whole.
data),{...whole,data}}function readTiledCall(fn2,definition,key3,{tileSize},options){let known=definition.optionNames.filter(name=>name!==
"window"),call=describeCall(fn2,definition,key3,tileSize,checkOptions(fn2,options,known)),shape=[...call.shape.
map(Number),...call.drawShape];if(call.drawShape.length>0||!sameShape(shape,tileSize))throw new RangeError(`${fn2}\
: sampler must give the tile's shape, ${showShape(tileSize)}, but ${definition.fn} gives ${showShape(shape)}`);
return checkLegacySize(call),call}function drawTiles(fn2,sampler3,key3,box,options){if(typeof sampler3!="function")throw wrongType(fn2,"sampler",
"a function, such as random.normal",sampler3);let definition=definitionOf(sampler3);if(!definition)return drawWithOwnSampler(
fn2,sampler3,key3,box,options);let call=readTiledCall(fn2,definition,key3,box,options);return present(call,draw(
call,box,call.options.out))}function blockedFoldIn(key3,totalSize,blockSize,tileSize,blockIndex){let fn2="bloc\
ked.blockedFoldIn",parent=readKey(fn2,key3),box=blockTiles(fn2,totalSize,blockSize,tileSize,blockIndex);return drawKeys(
fn2,TR_SAMPLER_KEY,parent,box.tileSize,box)}function sampleBlock(sampler3,keys,blockSize,tileSize,options){let fn2="\
blocked.sampleBlock",tileKeys=readKey(fn2,keys,"keys");return drawTiles(fn2,sampler3,tileKeys,blockBox(fn2,tileKeys,
blockSize,tileSize),options)}function sampleRegion(sampler3,key3,region,options){let fn2="blocked.sampleRegion";
return drawTiles(fn2,sampler3,readKey(fn2,key3),regionBox(fn2,region),options)}var fft_exports={};__export(fft_exports,{FftType:()=>FftType,fft:()=>fft,fft2:()=>fft2,fftfreq:()=>fftfreq,fftn:()=>fftn,
fftshift:()=>fftshift,hfft:()=>hfft,ifft:()=>ifft,ifft2:()=>ifft2,ifftn:()=>ifftn,ifftshift:()=>ifftshift,ihfft:()=>ihfft,
irfft:()=>irfft,irfft2:()=>irfft2,irfftn:()=>irfftn,nextFastLength:()=>nextFastLength,plan:()=>plan,rfft:()=>rfft,
rfft2:()=>rfft2,rfftfreq:()=>rfftfreq,rfftn:()=>rfftn,transform:()=>transform,transpose:()=>transpose});var TAKES=["signal","spectrum","real","half","half","real"],MAX_LENGTH=2**32-1;function readInput(fn2,name,value2,takes){
let input=readArray(fn2,name,value2);if(input.dtypeFrom==="class"&&(takes==="spectrum"||takes==="half")){let advice=`\
mark interleaved re, im with complex(${name}), or real numbers with { data, shape, dtype }`;throw wrongType(fn2,
name,"a spectrum with a dtype",value2,advice)}return input}function workingDtype(fn2,name,dtype,takes){let{kind,
bytes}=DTYPES[dtype];if(kind==="complex"){if(takes==="real")throw wrongType(fn2,`${name}'s dtype`,"real",dtype);
return dtype}return takes==="half"?bytes===8?"complex128":"complex64":bytes===8?"float64":"float32"}function inputData(fn2,input,dtype){
if(input.dtype===dtype)return input.data;let data=dataAs(fn2,"x",input,dtype);return DTYPES[dtype].kind!=="com\
plex"?data:complex({re:data,im:new DTYPES[dtype].Storage(data.length)}).data}function frequencies(fn2,isHalf,length,options){let{d=1,out}=checkOptions(fn2,options,["d","out"]),n=checkInteger(
fn2,"n",length,1,MAX_LENGTH);if(!Number.isFinite(1/checkFinite(fn2,"d",d)))throw wrongValue(fn2,"d","far enoug\
h from 0 to divide by",d);let count=isHalf?Math.floor(n/2)+1:n;checkWorkingSet(fn2,"n",8*count);let data=resultData(
fn2,"float64",[count],out);return coreFor(data.byteLength).scope(fn2,core=>{let address=core.reserve(data.byteLength);
core.c.tr_fft_frequencies(n,count,isHalf?count:Math.ceil(n/2),1/(n*d),address),core.read(address,data)}),{data,
shape:[count],dtype:"float64"}}var fftfreq=(n,options)=>frequencies("fft.fftfreq",!1,n,options),rfftfreq=(n,options)=>frequencies(
"fft.rfftfreq",!0,n,options);function roll(arrays,axis,from,to,count){let slice=count/arrays.shape[axis],moved=arrays.
shifts[axis]*slice;if(axis===arrays.shifts.length-1){copyRun(arrays.source,from,arrays.target,to+moved,count-moved),
copyRun(arrays.source,from+count-moved,arrays.target,to,moved);return}for(let at=0;at<count;at+=slice)roll(arrays,
axis+1,from+at,to+(at+moved)%count,slice)}function rollByHalf(fn2,round,x,options){let{axes,out}=checkOptions(
fn2,options,["axes","out"]),listed=axes==null?void 0:checkShape(fn2,"axes",typeof axes=="number"?[axes]:axes,-MAX_LENGTH),
{data:source,shape,dtype}=readArray(fn2,"x",x),shifts=shape.map(()=>0);for(let given of listed??shape.keys()){
let axis=checkAxis(fn2,"each of axes",given,shape.length);shifts[axis]=(shifts[axis]+round(shape[axis]/2))%shape[axis]}
let data=resultData(fn2,dtype,shape,out),from=out!==void 0&&mayOverlap(source,data)?new DTYPES[dtype].Storage(
source):source;for(;shifts.at(-1)===0;)shifts.pop();return shifts.length>0&&data.length>0?roll({source:from,target:data,
shape,shifts},0,0,0,data.length):data.set(from),{data,shape,dtype}}var fftshift=(x,options)=>rollByHalf("fft.f\
ftshift",Math.floor,x,options),ifftshift=(x,options)=>rollByHalf("fft.ifftshift",Math.ceil,x,options);function nextFastLength(n){
let length=checkInteger("fft.nextFastLength","n",n,0,MAX_LENGTH);return length&&sharedCore().c.tr_fft_smooth_length(
length)}var MOST_RECENT=16,CACHE_LINE=64,alignBlock=address=>Math.ceil(address/CACHE_LINE)*CACHE_LINE,recent2=[],sameSpec=(a,b)=>a.
type===b.type&&a.dtype===b.dtype&&a.norm===b.norm&&a.transposed===b.transposed&&sameShape(a.shape,b.shape)&&sameShape(
a.lengths,b.lengths)&&sameShape(a.axes,b.axes);function encode({type,norm,transposed,dtype,shape,axes,lengths}){
let words=new Uint32Array(TR_FFT_SPEC_BYTES/4);return words[TR_FFT_SPEC_AT_TYPE/4]=type,words[TR_FFT_SPEC_AT_NORM/
4]=norm,words[TR_FFT_SPEC_AT_TRANSPOSED/4]=Number(transposed),words[TR_FFT_SPEC_AT_DTYPE/4]=DTYPES[dtype].code,
words.set([shape.length,...shape],TR_FFT_SPEC_AT_SHAPE/4),words[TR_FFT_SPEC_AT_AXIS_COUNT/4]=axes.length,words.
set(axes,TR_FFT_SPEC_AT_AXES/4),words.set(lengths,TR_FFT_SPEC_AT_LENGTHS/4),words}var bytesOf=(dtype,shape)=>sizeOf(
shape)*DTYPES[dtype].bytes;function worksInPlace({dtype,shape,axes},outputShape,outputDtype){return axes.length>
1&&DTYPES[outputDtype].kind==="float"||axes.length===1&&sizeOf(shape)===shape[axes[0]]?!0:dtype===outputDtype&&
sameShape(shape,outputShape)}function makeRecipe(fn2,spec,core){checkedLength(fn2,"the input",spec.dtype,spec.
shape);let words=encode(spec),[address,shapeAt,dtypeAt]=[core.put(words),core.reserve(TR_SHAPE_BYTES),core.reserve(
4)];checkStatus(fn2,core.c.tr_fft_result(address,shapeAt,dtypeAt));let outputShape=core.getShape(shapeAt),code=core.
getU32(dtypeAt),outputDtype=DTYPE_NAMES.find(name=>DTYPES[name].code===code),outputLength=checkedLength(fn2,"t\
he result",outputDtype,outputShape),inputBytes=bytesOf(spec.dtype,spec.shape),outputOffset=worksInPlace(spec,outputShape,
outputDtype)?0:alignBlock(inputBytes),blockBytes=CACHE_LINE+Math.max(inputBytes,outputOffset+bytesOf(outputDtype,
outputShape)),workingBytes=blockBytes+core.c.tr_fft_working_bytes(address);return checkWorkingSet(fn2,`transfo\
rming shape ${showShape(spec.shape)} to ${showShape(outputShape)}`,workingBytes),{spec,words,outputShape,outputDtype,
outputLength,outputOffset,blockBytes,workingBytes,runs:0,runPinned:void 0}}function recipeFor(fn2,spec){for(let i=0;i<
recent2.length;i++){let found=recent2[i];if(sameSpec(found.spec,spec))return i>0&&(recent2[i]=recent2[i-1],recent2[i-
1]=found),found}let recipe=sharedCore().scope(fn2,core=>makeRecipe(fn2,spec,core));return recent2.unshift(recipe)>
MOST_RECENT&&recent2.pop(),recipe}var rowCount=({shape,axes})=>sizeOf(shape.slice(0,Math.min(...axes)));function withRows(spec,count){
let leading=Math.min(...spec.axes);return{...spec,shape:spec.shape.map((length,axis)=>axis>=leading?length:axis===
0?count:1)}}var MOST_SHARED_BYTES=1<<20,MOST_PINNED_BYTES=8<<20,shared2,overflow;function homeFor(bytes){return bytes>MOST_PINNED_BYTES?
{core:new Core,bytes:0}:(shared2??={core:sharedCore(),bytes:0},shared2.bytes+bytes<=MOST_SHARED_BYTES?shared2:
((!overflow||overflow.bytes+bytes>MOST_PINNED_BYTES)&&(overflow={core:new Core,bytes:0}),overflow))}var registry;
function releaseWith(owner,release){typeof FinalizationRegistry>"u"||(registry??=new FinalizationRegistry(callback=>callback())).
register(owner,release)}var releaser=(home,bytes,block,release)=>()=>{release(),home.core.c.tr_free(block),home.
bytes-=bytes};function pin(fn2,owner,bytes,blockBytes,create,release){let home=homeFor(bytes),{core}=home,block=core.
scope(fn2,()=>core.allocate(blockBytes)),handle;try{handle=core.scope(fn2,create)}catch(error){throw core.c.tr_free(
block),error}return home.bytes+=bytes,home===shared2&&releaseWith(owner,releaser(home,bytes,block,core.c[release].
bind(null,handle))),{core,handle,block}}var RUNS_BEFORE_PINNING=32,MOST_BYTES_PINNED_UNASKED=262144,WINDOW_BYTES2=262144,LEAST_WINDOWS=16;function createPlan(fn2,core,{
words}){let result=core.reserve(4);return checkStatus(fn2,core.c.tr_fft_plan_create(core.put(words),result)),core.
getU32(result)}function pinRecipe(fn2,recipe){let{spec,outputDtype,outputLength,outputOffset,blockBytes,workingBytes}=recipe,
create=core2=>createPlan(fn2,core2,recipe),run=(input,output)=>{write2(input),runPlan(handle,inputAt,inputAt+outputOffset),
read(output)},{core,handle,block}=pin(fn2,run,workingBytes,blockBytes,create,"tr_fft_plan_release"),inputAt=alignBlock(
block),runPlan=core.c.tr_fft_plan_run,write2=core.writer(inputAt,spec.dtype,sizeOf(spec.shape)*DTYPES[spec.dtype].
parts),read=core.reader(inputAt+outputOffset,outputDtype,outputLength);return run}function runOnce(fn2,recipe,input,output){
let rows=rowCount(recipe.spec),windows=recipe.blockBytes/WINDOW_BYTES2,count=windows<LEAST_WINDOWS||mayOverlap(
input,output)?rows:Math.max(1,Math.floor(rows/windows)),window=count===rows?recipe:recipeFor(fn2,withRows(recipe.
spec,count)),[inputEach,outputEach]=[input.length/rows,output.length/rows];coreFor(window.workingBytes).scope(
fn2,core=>{let inputAt=alignBlock(core.reserve(window.blockBytes)),outputAt=inputAt+window.outputOffset,handle=createPlan(
fn2,core,window);for(let next=0;next<rows;next+=count){let first=Math.min(next,rows-count);core.write(inputAt,
input.subarray(first*inputEach,(first+count)*inputEach)),core.c.tr_fft_plan_run(handle,inputAt,outputAt),core.
read(outputAt,output,first*outputEach,count*outputEach)}core.c.tr_fft_plan_release(handle)})}function runRecipe(fn2,recipe,input,out){
let{outputShape,outputDtype:dtype}=recipe,data=out===void 0?resultData(fn2,dtype,outputShape):checkTypedArray(
fn2,"out",out,dtype,recipe.outputLength),source=inputData(fn2,input,recipe.spec.dtype);return++recipe.runs===RUNS_BEFORE_PINNING&&
recipe.workingBytes<=MOST_BYTES_PINNED_UNASKED&&(recipe.runPinned=pinRecipe(fn2,recipe)),recipe.runPinned?recipe.
runPinned(source,data):runOnce(fn2,recipe,source,data),{data,shape:outputShape.slice(),dtype}}function copyOf(fn2,{
data,shape,dtype},out){let copy=resultData(fn2,dtype,shape,out);return copy.set(data),{data:copy,shape,dtype}}var FftType=Object.freeze({FFT:TR_FFT_TYPE_FFT,IFFT:TR_FFT_TYPE_IFFT,RFFT:TR_FFT_TYPE_RFFT,IRFFT:TR_FFT_TYPE_IRFFT}),
REAL_DTYPES={complex64:"float32",complex128:"float64"},TYPES=new Map;for(let[name,type]of Object.entries(FftType))
TYPES.set(type,type).set(name,type).set(name.toLowerCase(),type);function checkFftType(fn2,value2){let type=TYPES.
get(value2);if(type!==void 0)return type;throw(typeof value2=="string"||typeof value2=="number"?wrongValue:wrongType)(
fn2,"fftType","an FftType, or one of 'fft', 'ifft', 'rfft', 'irfft'",value2)}var halved=lengths=>lengths.map((n,i)=>i===
lengths.length-1?Math.floor(n/2)+1:n);function apply(fn2,transposed,x,fftType,fftLengths,options){let{out}=checkOptions(
fn2,options,["out"]),type=checkFftType(fn2,fftType),lengths=checkShape(fn2,"fftLengths",fftLengths,0,MAX_LENGTH),
takes=TAKES[transposed&&type>=FftType.RFFT?FftType.RFFT+FftType.IRFFT-type:type],name=transposed?"t":"x",input=readInput(
fn2,name,x,takes),{shape}=input,dtype=workingDtype(fn2,name,input.dtype,takes),batchRank=shape.length-lengths.
length,expected=takes==="half"?halved(lengths):lengths;if(batchRank<0||!sameShape(shape.slice(batchRank),expected)){
let ending=`one that ends in ${showShape(expected)}, for fftLengths ${showShape(lengths)}`;throw wrongValue(fn2,
`${name}'s shape`,ending,shape)}let complexDtype2=DTYPES[dtype].Storage===Float32Array?"complex64":"complex128";
if(lengths.length===0){let converted2=takes==="real"?dtype:complexDtype2;return copyOf(fn2,{data:inputData(fn2,
input,converted2),shape,dtype:converted2},out)}if(lengths.includes(0)){if(takes==="real"&&lengths.at(-1)===0)throw wrongValue(
fn2,"the last of fftLengths","at least 1",0);let emptyDtype=takes==="half"?REAL_DTYPES[complexDtype2]:complexDtype2,
empty=[...shape.slice(0,batchRank),...takes==="real"?halved(lengths):lengths];return{data:resultData(fn2,emptyDtype,
empty,out),shape:empty,dtype:emptyDtype}}let axes=lengths.map((_,i)=>batchRank+i);return runRecipe(fn2,recipeFor(
fn2,{type,norm:TR_FFT_NORM_BACKWARD,transposed,dtype,shape,axes,lengths}),input,out)}function transform(x,fftType,fftLengths,options){
return apply("fft.transform",!1,x,fftType,fftLengths,options)}function transpose(t2,fftType,fftLengths,options){
return apply("fft.transpose",!0,t2,fftType,fftLengths,options)}var NORMS=Object.keys(tr_fft_norm),TRANSFORMS={};for(let[name,type]of Object.entries(tr_fft_type)){let ranks=name.
includes("h")?{"":1}:{"":1,2:2,n:0};for(let[suffix,rank]of Object.entries(ranks)){let options=rank===1?["n","a\
xis","norm","out"]:["s","axes","norm","out"];TRANSFORMS[name+suffix]={fn:`fft.${name}${suffix}`,type,takes:TAKES[type],
rank,options,last:void 0}}}var transformNamed=(fn2,name)=>TRANSFORMS[checkChoice(fn2,"name",name,Object.keys(TRANSFORMS))];
function readChoices(fn2,{norm,n,axis,s,axes}){return{norm:norm==null?tr_fft_norm.backward:tr_fft_norm[checkChoice(
fn2,"norm",norm,NORMS)],n:n==null?void 0:checkInteger(fn2,"n",n,1,MAX_LENGTH),axis,s:s==null?void 0:checkShape(
fn2,"s",s,-1,MAX_LENGTH),axes:axes==null?void 0:checkShape(fn2,"axes",axes,-MAX_LENGTH,MAX_LENGTH)}}function chooseAxes(fn2,transform2,{
axis,s,axes},rank,inputName){if(transform2.rank===1)return[checkAxis(fn2,"axis",axis??-1,rank)];let count=axes?.
length??(transform2.rank||(s?.length??rank));if(s&&s.length!==count)throw wrongValue(fn2,"s",`of length ${count}\
, one for each of the axes`,s);if(count===0&&(transform2.takes==="real"||transform2.takes==="half"))throw wrongValue(
fn2,"axes","at least one axis",[]);if(axes)return axes.map(listed=>checkAxis(fn2,"each of axes",listed,rank));
if(count>rank)throw wrongValue(fn2,`${inputName}'s rank`,`at least ${count}`,rank);let last=[];for(let i=rank-
count;i<rank;i++)last.push(i);return last}function specFor(fn2,transform2,choices,shape,dtype,inputName="x"){let{
type,takes,rank}=transform2,axes=chooseAxes(fn2,transform2,choices,shape.length,inputName),lengths=axes.slice();
for(let i=0;i<axes.length;i++){let given=choices.n??choices.s?.[i],stored=shape[axes[i]],whole=takes==="half"&&
i===axes.length-1?2*(stored-1):stored;if(lengths[i]=given===-1?stored:given??whole,lengths[i]>0)continue;let name=rank===
1?"n":`s[${i}]`,advice=given===0?void 0:`that comes from ${inputName}'s shape, ${showShape(shape)}, so give a \
length`;throw wrongValue(fn2,name,"at least 1",lengths[i],advice)}let working=workingDtype(fn2,inputName,dtype,
takes);return{type,norm:choices.norm,transposed:!1,dtype:working,shape,axes,lengths}}var isRepeat=(last,{n,axis,
norm,s,axes},shape)=>n===last.choices.n&&axis===last.choices.axis&&norm===last.choices.norm&&s===last.choices.
s&&axes===last.choices.axes&&sameShape(shape,last.recipe.spec.shape);function readRequest(fn2,transform2,x,options){
let known=checkOptions(fn2,options,transform2.options),{out}=known,choices=readChoices(fn2,known),input=readInput(
fn2,"x",x,transform2.takes),{last}=transform2;if(last?.dtype===input.dtype&&isRepeat(last,choices,input.shape))
return{input,out,recipe:last.recipe};let spec=specFor(fn2,transform2,choices,input.shape,input.dtype),recipe=spec.
axes.length>0?recipeFor(fn2,spec):void 0;return transform2.last=recipe&&{dtype:input.dtype,choices,recipe},{input,
out,recipe}}function define(name){let transform2=TRANSFORMS[name],{fn:fn2}=transform2;return(x,options)=>{let{input,out,recipe}=readRequest(
fn2,transform2,x,options);return recipe?runRecipe(fn2,recipe,input,out):copyOf(fn2,input,out)}}var fft=define(
"fft"),ifft=define("ifft"),rfft=define("rfft"),irfft=define("irfft"),hfft=define("hfft"),ihfft=define("ihfft"),
fft2=define("fft2"),ifft2=define("ifft2"),rfft2=define("rfft2"),irfft2=define("irfft2"),fftn=define("fftn"),ifftn=define(
"ifftn"),rfftn=define("rfftn"),irfftn=define("irfftn");var FN2="fft.plan",RUN="fft.plan.run",PLAN_DTYPES=DTYPE_NAMES.filter(name=>!name.endsWith("int64"));function plan(name,inputShape,options){
let transform2=transformNamed(FN2,name),names=[...transform2.options.filter(option=>option!=="out"),"dtype"],known=checkOptions(
FN2,options,names),{dtype:given=transform2.takes==="real"?"float32":"complex64"}=known,dtype=checkChoice(FN2,"\
dtype",given,transform2.takes==="half"?["complex64","complex128"]:PLAN_DTYPES),shape=checkShape(FN2,"inputShap\
e",inputShape,0,MAX_LENGTH),spec=specFor(FN2,transform2,readChoices(FN2,known),shape,dtype,"the input");if(spec.
axes.length===0)throw wrongValue(FN2,"axes","at least one axis",[]);let recipe=recipeFor(FN2,spec),{outputShape,
outputDtype,outputLength}=recipe,inputLength=checkedLength(FN2,"the input",dtype,shape),inputName=DTYPES[dtype].
storageName,outputName=DTYPES[outputDtype].storageName,runPinned=pinRecipe(FN2,recipe);function run(input,output){
return(!(typedArrayName(input)===inputName&&typedArrayName(output)===outputName)||input.length!==(inputLength||
-1)||output.length!==(outputLength||-1))&&(checkTypedArray(RUN,"input",input,dtype,inputLength),checkTypedArray(
RUN,"output",output,outputDtype,outputLength)),runPinned(input,output),output}return{outputShape:outputShape.slice(),
outputDtype,run}}var field_exports={};__export(field_exports,{open:()=>open,periodic:()=>periodic});var PARAMETERS={powerLaw:["beta","outerScale"],gaussian:["length"],matern:["nu","length"]},TYPES2=Object.keys(
PARAMETERS),[SMALLEST,LARGEST]=[1e-30,1e30],TWO_PI_SQUARED=2*Math.PI*Math.PI;function checkSpectrum(fn2,spectrum,rank){
if(typeof spectrum=="function")return spectrum;if(!isRecord(spectrum))throw wrongType(fn2,"spectrum","a functi\
on or an object such as { type: 'gaussian', length: 8 }",spectrum);let type=checkChoice(fn2,"spectrum.type",spectrum.
type,TYPES2);checkOptions(fn2,spectrum,["type",...PARAMETERS[type]],"spectrum");let parameter2=(name,min2=SMALLEST)=>{
let value2=checkFinite(fn2,`spectrum.${name}`,spectrum[name]);if(value2<min2||value2>LARGEST)throw wrongValue(
fn2,`spectrum.${name}`,`from ${min2} to ${LARGEST}`,value2);return value2};if(type==="powerLaw"){let scale=spectrum.
outerScale===void 0?1/0:parameter2("outerScale");return{knee:scale*scale,steepness:parameter2("beta",-LARGEST)/
2}}let length=parameter2("length"),decay=TWO_PI_SQUARED*length*length;if(type==="gaussian")return{knee:0,steepness:decay};
let nu=parameter2("nu");return{knee:decay/nu,steepness:nu+rank/2}}var orthantSize=grid=>sizeOf(grid.map(period=>Math.
floor(period/2)+1)),orthantBytes=grid=>(orthantSize(grid)+3)*Float64Array.BYTES_PER_ELEMENT;function tabulate(fn2,powerAt,values){
for(let i=0;i<values.length;i++){let frequency=Math.sqrt(values[i]),power=powerAt(frequency);if(typeof power!=
"number"||!(power>=0&&power<1/0))throw(typeof power=="number"?wrongValue:wrongType)(fn2,`spectrum(${frequency}\
)`,"a finite number, 0 or more",power);values[i]=power}}function putGains(fn2,core,curve,grid){let shape=core.
putShape(grid),gains=core.reserve(orthantBytes(grid));if(core.c.tr_field_squared_frequencies(shape,gains),typeof curve==
"function"){let values=new Float64Array(orthantSize(grid));core.read(gains,values),tabulate(fn2,curve,values),
core.write(gains,values)}else core.c.tr_field_powers(shape,curve.knee,curve.steepness,gains);return core.c.tr_field_gains(
shape,gains)===0?gains:void 0}var SIZES=[{leastGrid:4096,leastPatch:4096,leastGroup:65536,maxRadius:2**18},{leastGrid:256,leastPatch:256,leastGroup:1024,
maxRadius:1024},{leastGrid:64,leastPatch:64,leastGroup:128,maxRadius:64}],RADII_ACROSS=4,DEFAULT_ENERGY=.99,LEAST_ENERGY=.9,
maxRadius=rank=>SIZES[rank-1].maxRadius;function doubledUpTo(side,least){for(;side<least;)side*=2;return side}
var cube=(rank,side)=>new Array(rank).fill(side),patchSide=(rank,radius)=>doubledUpTo(SIZES[rank-1].leastPatch,
2*radius),groupSide=(rank,radius)=>Math.max(SIZES[rank-1].leastGroup,patchSide(rank,radius));function leastPassing(low,high,passes){
for(;low<high;){let middle=low+high>>1;passes(middle)?high=middle:low=middle+1}return high}function taperedFilter(fn2,core,grid,kernel,radius){
let rank=grid.length,period=core.c.tr_convolve_length(patchSide(rank,radius)+2*radius),patchGrid=cube(rank,period),
shape=core.putShape(patchGrid),values=core.reserve(orthantBytes(patchGrid));core.c.tr_field_taper(core.putShape(
grid),kernel,radius,shape,values),checkStatus(fn2,core.c.tr_field_transform_even(shape,values));let gains=new Float64Array(
orthantSize(patchGrid));return core.read(values,gains),{radius,period,gains}}function designOn(fn2,curve,grid,low,high,energy){
return coreFor(2*orthantBytes(grid)).scope(fn2,core=>{let kernel=putGains(fn2,core,curve,grid);if(kernel===void 0)
return{kept:NaN};let shape=core.putShape(grid);checkStatus(fn2,core.c.tr_field_transform_even(shape,kernel));let keptAt=radius2=>core.
c.tr_field_kept_energy(shape,kernel,radius2),kept2=keptAt(high);if(kept2<energy)return{kept:kept2};let radius=leastPassing(
low,high,candidate=>keptAt(candidate)>=energy);return{kept:kept2,filter:taperedFilter(fn2,core,grid,kernel,radius)}})}
function designFilter(fn2,curve,rank,radius){let isGiven=radius!==void 0,energy=isGiven?LEAST_ENERGY:DEFAULT_ENERGY,
greatest=radius??maxRadius(rank),kept2=NaN;for(let low=radius??0,high;low<=greatest;low=high+1){let side=doubledUpTo(
SIZES[rank-1].leastGrid,RADII_ACROSS*low);high=Math.min(side/RADII_ACROSS,greatest);let design=designOn(fn2,curve,
cube(rank,side),low,high,energy);if(design.filter)return design.filter;kept2=design.kept}if(Number.isNaN(kept2))
throw new RangeError(`${fn2}: spectrum has no power at any frequency tried`);let share=`keeps ${Math.floor(1e3*
kept2)/10}% of the kernel's energy, not the ${100*energy}% needed`;throw new RangeError(isGiven?`${fn2}: radiu\
s ${radius} ${share}; raise it, or leave it out`:`${fn2}: spectrum reaches too far: the greatest radius, ${greatest}\
, ${share}; shorten its length or outerScale`)}var FLOATS=["float32","float64"],ALL_FLOATS=[...FLOATS,"float16","bfloat16"],LARGEST2={float16:65504,bfloat16:33895313892515355e22,
float32:34028234663852886e22,float64:Number.MAX_VALUE},floatSampler=(name,rest)=>defineSampler({name,dtypes:FLOATS,
...rest}),parametersOf=draft=>draft.parameters;function takesDraws(draft,count){let{fn:fn2,shape}=draft;if(draft.
wordsEach*=count,shape&&sizeOf(shape.map(Number))*count>2**64)throw wrongValue(fn2,"shape",`of 2^64 / ${count}\
 elements at most, as each takes ${count} draws`,shape)}function readMode(draft,modes){let{mode="low"}=draft.options;
return checkChoice(draft.fn,"mode",mode,modes)!=="low"&&takesDraws(draft,2),tr_mode[mode]}var readGumbelMode=draft=>readMode(
draft,["low","high","highest"]),bits=defineSampler({name:"bits",dtypes:["uint32","uint64","uint8","uint16"]}),
uniform=defineSampler({name:"uniform",dtypes:ALL_FLOATS,options:["minval","maxval"],refine(draft){let{minval=0,
maxval=1}=draft.options;if(minval===0&&maxval===1)return;let{fn:fn2,dtype}=draft,largest=LARGEST2[dtype],domain={
text:"finite",has:value2=>Math.abs(value2)<=largest},low=readParameter(fn2,"minval",minval,dtype,domain),high=readParameter(
fn2,"maxval",maxval,dtype,domain);checkOrdered(fn2,low,high,!1,largest),draft.parameters=[low,high]}}),normal=defineSampler(
{name:"normal",dtypes:[...ALL_FLOATS,"complex64","complex128"]}),FARTHEST_TAIL={float32:5.4,float64:8.3},truncatedNormal=floatSampler(
"truncatedNormal",{options:["lower","upper"],refine(draft){let{fn:fn2,dtype,options}=draft,far=FARTHEST_TAIL[dtype],
lower=readParameter(fn2,"lower",options.lower,dtype,{text:`below ${far}`,has:x=>x<far}),upper=readParameter(fn2,
"upper",options.upper,dtype,{text:`above -${far}`,has:x=>x>-far});checkOrdered(fn2,lower,upper,!0),draft.parameters=
[lower,upper]}}),cauchy=floatSampler("cauchy"),doubleSidedMaxwell=floatSampler("doubleSidedMaxwell",{parameters:[
{name:"loc",domain:FINITE},{name:"scale",domain:NOT_NEGATIVE}],refine(draft){let own=broadcastParameters(draft.
fn,draft.parameters);draft.shape=[...draft.shape?.length?draft.shape:own,...own],takesDraws(draft,3)}}),exponential=floatSampler(
"exponential"),gumbel=floatSampler("gumbel",{options:["mode"],refine(draft){draft.settings=[readGumbelMode(draft)]}}),
laplace=floatSampler("laplace"),logistic=floatSampler("logistic"),lognormal=floatSampler("lognormal",{parameters:[
{name:"sigma",domain:NOT_NEGATIVE,default:1}]}),maxwell=floatSampler("maxwell",{refine:draft=>takesDraws(draft,
3)}),pareto=floatSampler("pareto",{parameters:[{name:"b",domain:POSITIVE}]}),rayleigh=floatSampler("rayleigh",
{parameters:[{name:"scale",domain:NOT_NEGATIVE}]}),triangular=floatSampler("triangular",{parameters:["left","m\
ode","right"].map(name=>({name,domain:FINITE})),refine(draft){let[left,mode,right]=parametersOf(draft);checkOrdered(
draft.fn,left,mode),checkOrdered(draft.fn,mode,right),checkOrdered(draft.fn,left,right,!1,draft.dtype==="float\
32"?1e19:1e154)}}),wald=floatSampler("wald",{parameters:[{name:"mean",domain:POSITIVE}]}),weibullMin=floatSampler(
"weibullMin",{parameters:[{name:"scale",domain:NOT_NEGATIVE},{name:"concentration",domain:POSITIVE}],refine(draft){
draft.shape?.length||(draft.shape=void 0,draft.settings=[1])}});function describeNoise(fn2,key3,shape,dtype){let single2=readKey(fn2,key3);if(single2.shape.length>0)throw wrongValue(
fn2,"key's shape","[], that of one key",single2.shape);dtype!==void 0&&checkChoice(fn2,"dtype",dtype,["float32",
"float64"]);let call=describeCall(fn2,definitionOf(normal),single2,shape,{dtype});return checkLegacySize(call),
call}function checkGrid(fn2,name,value2,least){let shape=checkShape(fn2,name,value2,least);if(shape.length>0&&
shape.length<=TR_FIELD_MAX_RANK)return shape;throw wrongValue(fn2,name,`of 1 to ${TR_FIELD_MAX_RANK} axes`,value2)}function putDraws(core,call,box,first=0,count=sizeOf(box.size)){let address=core.reserve(count*sizeOf(call.drawShape)*
DTYPES[call.dtype].bytes);return checkStatus(call.fn,core.c.tr_sample(putRequest(core,call,box),first,count,address)),
address}var CACHE_BYTES=16<<20,grown=({start,size},margin)=>({start:start.map(first=>first-margin),size:size.map(length=>length+
2*margin)});function bounds(boxes){let starts=boxes[0].size.map((_,axis)=>boxes.map(({start:start2})=>start2[axis])),
start=starts.map(along=>Math.min(...along));return{start,size:starts.map((along,axis)=>Math.max(...along)-start[axis]+
boxes[0].size[axis])}}var Patches=class{#cache=new Map;#latest;#filter;#noise;#patchSize;#groupSize;#grid;constructor(noise,filter){
let rank=noise.shape.length;this.#filter=filter,this.#noise=noise,this.#patchSize=cube(rank,patchSide(rank,filter.
radius)),this.#groupSize=cube(rank,groupSide(rank,filter.radius)),this.#grid=cube(rank,filter.period)}fill(fn2,region,data){
let core;for(let group of cellsTouching(region,this.#groupSize)){let missing=cellsTouching(intersect(region,group),
this.#patchSize).filter(patch=>!this.#copyCached(patch,region,data));missing.length!==0&&(core??=coreFor(4*sizeOf(
this.#grid)*DTYPES[this.#noise.dtype].bytes),core.scope(fn2,scoped=>this.#compute(fn2,scoped,missing,region,data)))}}#cached({
start}){if(this.#latest&&sameShape(this.#latest.start,start))return this.#latest.values;let values=this.#cache.
get(String(start));return values&&this.#remember(start,values),values}#remember(start,values){let name=String(
start);this.#cache.delete(name),this.#cache.set(name,values),this.#latest={start,values}}#copyCached(patch,region,data){
let values=this.#cached(patch);return values&&copyOverlap(patch,values,region,data),values!==void 0}#claim(patch){
let{Storage,bytes}=DTYPES[this.#noise.dtype],length=sizeOf(patch.size),values;if(this.#cache.size*length*bytes>=
CACHE_BYTES){let[[name,stalest]]=this.#cache;this.#cache.delete(name),values=stalest}return values??=new Storage(
length),this.#remember(patch.start,values),values}#compute(fn2,core,patches,region,data){let{code,bytes}=DTYPES[this.#noise.
dtype],{radius,period}=this.#filter,drawn=grown(bounds(patches),radius),noise=putDraws(core,this.#noise,{...drawn,
tiling:TR_TILES_OPEN}),gains=core.put(this.#filter.gains),work=core.reserve(sizeOf(this.#grid)*bytes),spectrum=core.
reserve(sizeOf(this.#grid)/period*(period+2)*bytes),[grid,drawnShape]=[core.putShape(this.#grid),core.putShape(
drawn.size)];for(let patch of patches){let halo=grown(patch,radius),haloShape=core.putShape(halo.size),offset=core.
putShape(halo.start.map((first,axis)=>first-drawn.start[axis]));core.c.tr_field_cut(code,drawnShape,noise,offset,
haloShape,work),checkStatus(fn2,core.c.tr_field_filter(code,grid,gains,haloShape,work,spectrum,work));let readInto=(box,target)=>forEachRun(
intersect(patch,box),{start:halo.start,size:this.#grid},box,(from,to,length)=>core.read(work+from*bytes,target,
to,length));readInto(region,data),sameShape(intersect(patch,region).size,patch.size)||readInto(patch,this.#claim(
patch))}}};function describeField(fn2,key3,options,name="options"){let given=checkOptions(fn2,options,["tileSize","spectr\
um","radius","dtype"],name),{spectrum,radius,dtype}=given,lengths=checkGrid(fn2,"tileSize",given.tileSize,1),rank=lengths.
length,{tileSize}=regionBox(fn2,{tileSize:lengths,start:cube(rank,0),size:lengths}),curve=checkSpectrum(fn2,spectrum,
rank);if(typeof curve!="function"&&curve.knee===1/0)throw wrongType(fn2,"spectrum.outerScale","a number of cel\
ls in an open field",void 0);return{noise:describeNoise(fn2,key3,tileSize,dtype),tileSize,curve,radius:radius===
void 0?void 0:checkInteger(fn2,"radius",radius,0,maxRadius(rank))}}function checkRegion(fn2,tileSize,start,size){
let rank=tileSize.length,box={start:checkShape(fn2,"start",start,Number.MIN_SAFE_INTEGER),size:checkShape(fn2,
"size",size)};if(box.start.length!==rank)throw wrongValue(fn2,"start",`of tileSize's rank, ${rank}`,start);if(box.
size.length!==rank)throw wrongValue(fn2,"size",`of tileSize's rank, ${rank}`,size);let margin=patchSide(rank,maxRadius(
rank))+maxRadius(rank);for(let axis=0;axis<rank;axis++){let reach=Math.min(tileSize[axis]*2147483648,4503599627370496)-
margin;if(!(box.start[axis]>=-reach&&box.start[axis]+box.size[axis]<=reach))throw new RangeError(`${fn2}: a re\
gion may lie at most ${reach} cells from the origin on axis ${axis}, but got start ${showShape(box.start)} and\
 size ${showShape(box.size)}`)}return box}function open(key3,options){let{noise,tileSize,curve,radius}=describeField(
"field.open",key3,options),filter=designFilter("field.open",curve,tileSize.length,radius),patches=new Patches(
noise,filter),{dtype}=noise;return{radius:filter.radius,region(start,size,regionOptions){let fn2="field.region",
{out}=checkOptions(fn2,regionOptions,["out"]),box=checkRegion(fn2,tileSize,start,size),data=resultData(fn2,dtype,
box.size,out);return data.length>0&&patches.fill(fn2,box,data),{data,shape:box.size,dtype}}}}var FN3="field.periodic";function periodic(key3,shape,options){let{spectrum,dtype:named,out}=checkOptions(FN3,
options,["spectrum","dtype","out"]),size=checkGrid(FN3,"shape",shape,0),noise=describeNoise(FN3,key3,size,named),
{dtype}=noise,curve=checkSpectrum(FN3,spectrum,size.length);if(checkedLength(FN3,"the result",dtype,size)===0)
return{data:resultData(FN3,dtype,size,out),shape:size,dtype};let grid=sizeOf(size)>1?size.filter(length=>length>
1):[1],transform2=recipeFor(FN3,{type:TR_FFT_TYPE_RFFT,norm:TR_FFT_NORM_BACKWARD,transposed:!1,dtype,shape:grid,
axes:[...grid.keys()],lengths:grid}),spectrumBytes=sizeOf(transform2.outputShape)*DTYPES[transform2.outputDtype].
bytes,bytes=transform2.workingBytes+spectrumBytes+orthantBytes(grid);return checkWorkingSet(FN3,`shape ${showShape(
size)}`,bytes),coreFor(bytes).scope(FN3,core=>{let gains=putGains(FN3,core,curve,grid);if(gains===void 0)throw new RangeError(
`${FN3}: spectrum has no power at any frequency of shape ${showShape(size)}`);let data=resultData(FN3,dtype,size,
out),gridAt=core.putShape(grid),values=putDraws(core,noise,{size}),bins=core.reserve(spectrumBytes);return checkStatus(
FN3,core.c.tr_field_filter(DTYPES[dtype].code,gridAt,gains,gridAt,values,bins,values)),core.read(values,data),
{data,shape:size,dtype}})}var random_exports={};__export(random_exports,{ball:()=>ball,bernoulli:()=>bernoulli,beta:()=>beta,binomial:()=>binomial,
bits:()=>bits,categorical:()=>categorical,cauchy:()=>cauchy,chisquare:()=>chisquare,choice:()=>choice,dirichlet:()=>dirichlet,
doubleSidedMaxwell:()=>doubleSidedMaxwell,exponential:()=>exponential,f:()=>f,foldIn:()=>foldIn,gamma:()=>gamma,
generalizedNormal:()=>generalizedNormal,geometric:()=>geometric,gumbel:()=>gumbel,key:()=>key,keyData:()=>keyData,
keyFromJSON:()=>keyFromJSON,laplace:()=>laplace,loggamma:()=>loggamma,logistic:()=>logistic,lognormal:()=>lognormal,
maxwell:()=>maxwell,multinomial:()=>multinomial,multivariateNormal:()=>multivariateNormal,normal:()=>normal,orthogonal:()=>orthogonal,
pareto:()=>pareto,permutation:()=>permutation,poisson:()=>poisson,rademacher:()=>rademacher,randint:()=>randint,
randomKey:()=>randomKey,rayleigh:()=>rayleigh,split:()=>split,t:()=>t,threefry2x32:()=>threefry2x32,triangular:()=>triangular,
truncatedNormal:()=>truncatedNormal,uniform:()=>uniform,wald:()=>wald,weibullMin:()=>weibullMin,wrapKeyData:()=>wrapKeyData});var MIN_WORD=-(2**31),MAX_WORD=2**32-1,keyAddress=0,resultAddress=0;function coreHolding(words){let core=sharedCore();
return keyAddress===0&&(keyAddress=core.allocate(4*(TR_MAX_KEY_WORDS+MOST_PLAIN_WORDS)),resultAddress=keyAddress+
4*TR_MAX_KEY_WORDS),core.setWords(keyAddress,words),core}function seedWords(fn2,seed,x64){if(typeof seed=="num\
ber"&&seed>>>0===seed)return[0,seed];let wide=checkBigInteger(fn2,"seed",seed,-(2n**63n),2n**64n-1n),low=Number(
wide&0xffffffffn);if(x64)return[Number(wide>>32n),low];if(seed>=MIN_WORD&&seed<=MAX_WORD)return[0,low];let advice=`\
pass { x64: true } to keep all 64 bits, or the seed ${low} for the low 32 that JAX keeps without it`;throw wrongValue(
fn2,"seed","from -2^31 to 2^32 - 1",seed,advice)}function key(seed,options){let fn2="random.key",kind=readKind(
fn2,options),[high,low]=seedWords(fn2,seed,kind.x64),core=coreHolding([]);return core.c.tr_key(kind.prng,high,
low,resultAddress),makeKey(kind,core.getWords(resultAddress,kind.width))}function randomKey(options){let kind=readKind(
"random.randomKey",options);if(typeof crypto>"u")throw new TypeError("random.randomKey: this host has no crypt\
o.getRandomValues; make the key elsewhere and post it");return makeKeys(kind,[],crypto.getRandomValues(new Uint32Array(
kind.width)))}function split(key3,numOrShape){let fn2="random.split",parent=readKey(fn2,key3),kind=kindOf(parent),
shape;if(numOrShape===void 0?shape=[2]:typeof numOrShape=="object"?shape=checkShape(fn2,"numOrShape",numOrShape):
shape=[checkInteger(fn2,"numOrShape",numOrShape)],parent.shape.length>0||shape.length!==1||shape[0]*kind.width>
MOST_PLAIN_WORDS)return drawKeys(fn2,TR_SAMPLER_SPLIT,parent,shape,{size:shape});let core=coreHolding(parent.words);
return core.c.tr_split(kind.prng,keyAddress,shape[0],resultAddress),new KeyBatch(kind,shape,core.getWords(resultAddress,
shape[0]*kind.width))}function readWords(fn2,name,value2){let{data,shape,dtype}=readArray(fn2,name,value2);if(dtype===
"bool"||dtype.startsWith("complex"))throw wrongType(fn2,name,"integers",value2);if(dtype==="uint32"||dtype==="\
int32")return{data,shape};let words=new Uint32Array(data.length);for(let i=0;i<data.length;i++)words[i]=checkInteger(
fn2,name,data[i],MIN_WORD,MAX_WORD);return{data:words,shape}}function foldIn(key3,data){let fn2="random.foldIn",
parent=readKey(fn2,key3);if(parent.shape.length>0||typeof data=="object"){let words=readWords(fn2,"data",data),
box={size:words.shape};return drawKeys(fn2,TR_SAMPLER_FOLD_IN,parent,words.shape,box,[{...words,name:"data",dtype:"\
uint32"}])}let word=checkInteger(fn2,"data",data,MIN_WORD,MAX_WORD),kind=kindOf(parent),core=coreHolding(parent.
words);return core.c.tr_fold_in(kind.prng,keyAddress,word,resultAddress),makeKey(kind,core.getWords(resultAddress,
kind.width))}function keyData(key3,options){let fn2="random.keyData",keys=readKey(fn2,key3),shape=[...keys.shape,
kindOf(keys).width],data=resultData(fn2,"uint32",shape,checkOptions(fn2,options,["out"]).out);return data.set(
keys.words),{data,shape,dtype:"uint32"}}function wrapKeyData(data,options){let fn2="random.wrapKeyData",kind=readKind(
fn2,options),words=readWords(fn2,"data",data);if(words.shape.at(-1)!==kind.width)throw wrongValue(fn2,"data's \
shape",`[..., ${kind.width}] for impl '${kind.impl}'`,words.shape);return makeKeys(kind,words.shape.slice(0,-1),
new Uint32Array(words.data))}function keyFromJSON(parsed){return readKey("random.keyFromJSON",parsed,"parsed")}
function threefry2x32(keyWords,counts,options){let fn2="random.threefry2x32",{out}=checkOptions(fn2,options,["\
out"]);if(isRecord(keyWords)&&"tilerandKey"in keyWords)throw wrongType(fn2,"keyWords","two words",keyWords,"ra\
ndom.keyData gives them");let pair=readWords(fn2,"keyWords",keyWords).data;if(pair.length!==2)throw wrongValue(
fn2,"keyWords","two words",keyWords);let{data:words,shape}=readWords(fn2,"counts",counts);checkWorkingSet(fn2,
"counts",words.byteLength);let data=resultData(fn2,"uint32",shape,out);return coreFor(words.byteLength).scope(
fn2,core=>{let address=core.put(words);core.c.tr_threefry_2x32(core.put(pair),address,words.length),core.read(
address,data)}),{data,shape,dtype:"uint32"}}var SMALLEST_NORMAL={float32:2**-126,float64:2**-1022};function readOption({fn:fn2,options},name){if(options[name]===
void 0)throw wrongType(fn2,name,"given as an option",void 0);return readArray(fn2,name,options[name])}var widestFloat=({
key:key3,dtype})=>key3.x64||DTYPES[dtype].bytes>4?"float64":"float32";function precisionOf(draft,parameters){let rank=0,
isWide=!1;for(let name in parameters){let parameter2=parameters[name];if(parameter2.dtype==="float16"||parameter2.
dtype==="bfloat16")throw wrongType(draft.fn,`the dtype of ${name}`,"float32 or float64",parameter2.dtype,"JAX \
would draw at that precision, which this sampler does not");let{kind,bytes}=DTYPES[parameter2.dtype],ownRank=parameter2.
dtypeFrom==="values"?1:kind==="float"?2:0;ownRank>=rank&&(isWide=ownRank===rank&&isWide||ownRank===1||bytes>4),
rank=Math.max(rank,ownRank)}return isWide?widestFloat(draft):"float32"}function readFloats(fn2,name,array,dtype,domain,rank=1){
if(array.shape.length<rank)throw wrongValue(fn2,`${name}'s shape`,`of rank ${rank} at least`,array.shape);return readParameter(
fn2,name,array,dtype,domain)}function withoutAxes(parameter2,axis=parameter2.shape.length-1,count=1){let{name,
dtype,shape,data}=parameter2;return{name,dtype,shape:shape.filter((_,a)=>a<axis||a>=axis+count),data}}function checkSupport(fn2,{
name,dtype,shape,data},needed=1,axis=shape.length-1){let least=name==="logits"?-Number.MAX_VALUE:SMALLEST_NORMAL[dtype],
length=shape[axis],stride=sizeOf(shape.slice(axis+1)),lines=sizeOf(shape.slice(0,axis))*stride;for(let line=0;line<
lines;line++){let first=(line-line%stride)*length+line%stride,found=0;for(let i=0;i<length&&found<needed;i++)found+=
+(data[first+i*stride]>=least);if(found<needed){let possible=`${needed} or more ${dtype} values above ${least<
0?"-Infinity":0}`;throw new RangeError(`${fn2}: ${name} must have ${possible} to pick from, but got ${found}`)}}}
function spendOnEachDraw(draft,count){let{fn:fn2,shape=[]}=draft;if(draft.wordsEach=2*count,!(sizeOf(shape.map(
Number))*count<2**63)&&shape.map(BigInt).reduce((a,b)=>a*b,BigInt(count))>2n**64n)throw wrongValue(fn2,"shape",
`of 2^64 / ${count} elements at most`,shape)}function giveVectors(draft,drawShape,bytesEach){draft.drawShape=drawShape,
draft.workingBytes=sizeOf(drawShape)*bytesEach,spendOnEachDraw(draft,sizeOf(drawShape))}var SIGNED=["int32","int64","int8","int16"],INTEGERS=[...SIGNED,"uint8","uint16","uint32","uint64"];function setProbability(draft,p,domain,mode){
let dtype=typeof p=="object"?precisionOf(draft,{p:readArray(draft.fn,"p",p)}):widestFloat(draft);draft.parameters=
[readParameter(draft.fn,"p",p,dtype,domain)],draft.settings=[mode,+(dtype==="float64")]}var bernoulli=defineSampler(
{name:"bernoulli",dtypes:["bool"],options:["p","mode"],refine(draft){let{p=.5}=draft.options;setProbability(draft,
p,PROBABILITY,readMode(draft,["low","high"]))}}),POSSIBLE={text:"above 0 and at most 1",has:p=>p>0&&p<=1},geometric=defineSampler(
{name:"geometric",dtypes:INTEGERS,options:["p"],refine:draft=>setProbability(draft,draft.options.p,POSSIBLE,0)}),
rademacher=defineSampler({name:"rademacher",dtypes:[...SIGNED,...ALL_FLOATS]}),RANGES=Object.fromEntries(INTEGERS.
map(dtype=>[dtype,DTYPES[dtype].bytes===8?integerRange(dtype):integerRange(dtype).map(Number)]));function readBound({
fn:fn2,dtype,options},name){let value2=options[name];if(value2===void 0)throw wrongType(fn2,name,"given as an \
option",value2);let isScalar=typeof value2=="number"||typeof value2=="bigint",{data,shape,dtype:given}=isScalar?
{data:[value2],shape:[],dtype}:readArray(fn2,name,value2);if(DTYPES[given].kind==="complex")throw wrongType(fn2,
name,"made of integers",value2);let least=1/0,greatest=-1/0;for(let i=0;i<data.length;i++){let item=data[i];if(item<
least&&(least=item),item>greatest&&(greatest=item),typeof item=="number"&&!Number.isSafeInteger(item))throw wrongValue(
fn2,name,"an integer, written as a bigint from 2^53 on",item)}return{name,dtype,shape,data,least,greatest}}function inclusiveBound(fn2,{
name,dtype,shape,data,least,greatest},isUpper){let[min2,max2]=RANGES[dtype],isWide=typeof min2=="bigint",values=data,
stored=isWide?"uint64":"uint32",words=new DTYPES[stored].Storage(values.length);if(!isWide&&typeof values[0]==
"number"&&Number(least)-Number(isUpper)>=min2&&Number(greatest)<=max2&&values.length>1){words.set(values);for(let i=0;isUpper&&
i<words.length;i++)words[i]--;return{name,dtype:stored,shape,data:words}}for(let i=0;i<values.length;i++){let value2=isWide?
BigInt(values[i])-BigInt(isUpper):Number(values[i])-Number(isUpper);if(isUpper?value2<min2:value2>max2)throw wrongValue(
fn2,name,`${isUpper?`above ${min2}`:`at most ${max2}`} for ${dtype}`,values[i]);words[i]=value2<min2?min2:value2>
max2?max2:value2}return{name,dtype:stored,shape,data:words}}var randint=defineSampler({name:"randint",dtypes:INTEGERS,
options:["minval","maxval"],refine(draft){let low=readBound(draft,"minval"),high=readBound(draft,"maxval");checkOrdered(
draft.fn,low,high,!0),draft.parameters=[inclusiveBound(draft.fn,low,!1),inclusiveBound(draft.fn,high,!0)]}});var greatestInteger={},greatestOf=dtype=>greatestInteger[dtype]??=Number(integerRange(dtype)[1]),greatestValue=parameter2=>Math.
max(parameter2?.greatest??0,0),rarer=chance=>chance<.5?chance:1-chance;function greatestRarer(p){let data=p.data;
if(typeof data=="number")return rarer(data);let nearest=0;for(let i=0;i<data.length;i++)data[i]>nearest&&1-data[i]>
nearest&&(nearest=rarer(data[i]));return nearest}var countDraws=({fn:fn2,parameters,shape})=>sizeOf(broadcastParameters(
fn2,parameters,shape).map(Number));function drawWhole(draft,when){draft.whole=`${when}, JAX redraws the whole \
array until its last element is accepted`}var poisson=defineSampler({name:"poisson",dtypes:INTEGERS,parameters:[
{name:"lam",domain:NOT_NEGATIVE}],parameterDtype:()=>"float32",refine(draft){let{fn:fn2,key:key3,dtype}=draft;
if(key3.impl!=="threefry2x32")throw wrongValue(fn2,"key's impl","'threefry2x32', as in JAX",key3.impl);let lam=greatestValue(
draft.parameters[0]);if(lam+10*Math.sqrt(lam)>greatestOf(dtype))throw wrongValue(fn2,"lam",`ten standard devia\
tions under the greatest ${dtype}`,lam,"use a wider dtype");draft.wordsEach=1,countDraws(draft)===1||lam<TR_SMALL_MEAN?
draft.sampler=TR_SAMPLER_SEPARATE_POISSON:drawWhole(draft,`once a rate reaches ${TR_SMALL_MEAN}`)}});function greatestMean({
fn:fn2,options},n,p){let pairs=sizeOf(broadcastParameters(fn2,[n,p]).map(Number));if(!options.window||pairs>sizeOf(
n.shape)+sizeOf(p.shape)+2**20)return greatestValue(n)*greatestRarer(p);let mean=0;return forEachPair(fn2,n,p,
(trials,chance)=>mean=Math.max(mean,trials*rarer(chance))),mean}var binomial=defineSampler({name:"binomial",dtypes:[
"float32","float64"],options:["n","p"],refine(draft){let{fn:fn2,options}=draft,precision=precisionOf(draft,{p:readOption(
draft,"p")}),n=readParameter(fn2,"n",options.n,precision,NOT_NEGATIVE),p=readParameter(fn2,"p",options.p,precision,
PROBABILITY);draft.parameters=[n,p],draft.settings=[DTYPES[precision].code];let count=countDraws(draft),mean=greatestMean(
draft,n,p);precision==="float32"&&(mean=Math.fround(mean)),mean<=TR_SMALL_MEAN||count===1?draft.sampler=TR_SAMPLER_SEPARATE_BINOMIAL:
drawWhole(draft,`once n * min(p, 1 - p) passes ${TR_SMALL_MEAN}`)}}),multinomial=defineSampler({name:"multinom\
ial",dtypes:["float32","float64",...INTEGERS],options:["n","p"],refine(draft){let{fn:fn2,dtype}=draft,given={n:readOption(
draft,"n"),p:readOption(draft,"p")},precision=precisionOf(draft,given),n=readFloats(fn2,"n",given.n,precision,
NOT_NEGATIVE,0),p=readFloats(fn2,"p",given.p,precision,NOT_NEGATIVE);if(checkSupport(fn2,p),DTYPES[dtype].kind!==
"float"&&greatestValue(n)>greatestOf(dtype))throw wrongValue(fn2,"n",`at most the greatest ${dtype}`,greatestValue(
n));draft.parameters=[{...n,shape:[...n.shape,1]},p],draft.shape??=[...broadcastParameters(fn2,[n,withoutAxes(
p)]),...p.shape.slice(-1)],draft.settings=[DTYPES[precision].code],broadcastParameters(fn2,[p],draft.shape),broadcastParameters(
fn2,[n],draft.shape.slice(0,-1));let categories=Number(draft.shape.at(-1))||1;drawWhole(draft,"for each catego\
ry"),draft.workingBytes=16*(countDraws(draft)/categories)+8*(sizeOf(p.shape.slice(0,-1))+1)*categories}});var dtypes=["float32","float64"],POSITIVE2={text:"positive (1e-36 at least) and finite",has:value2=>value2>=1e-36&&
value2<1/0};function defineGammaBased(name,domain,...parameters){return defineSampler({name,dtypes,parameters:parameters.
map(parameter2=>({name:parameter2,domain})),refine:draft=>draft.wordsEach=2})}var gamma=defineGammaBased("gamm\
a",NOT_NEGATIVE,"a"),loggamma=defineGammaBased("loggamma",NOT_NEGATIVE,"a"),beta=defineGammaBased("beta",POSITIVE2,
"a","b"),chisquare=defineGammaBased("chisquare",POSITIVE2,"df"),f=defineGammaBased("f",POSITIVE2,"dfnum","dfde\
n"),t=defineGammaBased("t",POSITIVE2,"df"),generalizedNormal=defineGammaBased("generalizedNormal",POSITIVE2,"p"),
dirichlet=defineSampler({name:"dirichlet",dtypes,options:["alpha"],refine(draft){let dtype=draft.dtype,alpha=readFloats(
draft.fn,"alpha",readOption(draft,"alpha"),dtype,NOT_NEGATIVE);checkSupport(draft.fn,alpha),draft.parameters=[
withoutAxes(alpha)],giveVectors(draft,alpha.shape.slice(-1),8)}}),ball=defineSampler({name:"ball",dtypes,parameters:[
{name:"p",domain:POSITIVE2,default:2}],options:["d"],refine(draft){let{fn:fn2,options,parameters}=draft;if(parameters[0]?.
shape.length)throw wrongType(fn2,"p","a number",options.p);giveVectors(draft,[checkInteger(fn2,"d",options.d)],
8)}});var MOST_ASYMMETRY=.001;function checkSymmetric(fn2,{data},n){for(let start=0;start<data.length;start+=n*n){let at=(i,j)=>data[start+
i*n+j];for(let i=0;i<n;i++)for(let j=0;j<i;j++)if(Math.abs(at(i,j)-at(j,i))>MOST_ASYMMETRY*Math.sqrt(at(i,i)*at(
j,j)))throw new RangeError(`${fn2}: cov must be symmetric, but got ${at(i,j)} at [${i}, ${j}] and ${at(j,i)} a\
t [${j}, ${i}]`)}}function choleskyFactors(fn2,cov,n){let data=new Float64Array(cov.data.length);return coreFor(
data.byteLength).scope(fn2,core=>{let address=core.put(cov.data);if(core.c.tr_cholesky(address,n&&data.length/
n/n,n)!==0)throw new RangeError(`${fn2}: cov must be positive definite; if it is only singular, add a little t\
o its diagonal`);core.read(address,data)}),{...cov,data}}var multivariateNormal=defineSampler({name:"multivari\
ateNormal",dtypes:["float32","float64"],options:["mean","cov","method"],refine(draft){let{fn:fn2,options}=draft;
if(options.method!==void 0&&options.method!=="cholesky")throw wrongValue(fn2,"method","'cholesky'",options.method,
"JAX's others depend on LAPACK's choice of signs");let given={mean:readOption(draft,"mean"),cov:readOption(draft,
"cov")};options.dtype===void 0&&(draft.dtype=precisionOf(draft,given)),checkWorkingSet(fn2,"cov",8*given.cov.data.
length);let mean=readFloats(fn2,"mean",given.mean,"float64",FINITE),cov=readFloats(fn2,"cov",given.cov,"float6\
4",FINITE,2),[n]=mean.shape.slice(-1);if(!sameShape(cov.shape.slice(-2),[n,n]))throw wrongValue(fn2,"cov's sha\
pe",`one that ends with [${n}, ${n}], to match mean`,cov.shape);checkSymmetric(fn2,cov,n),draft.parameters=[withoutAxes(
mean),withoutAxes(choleskyFactors(fn2,cov,n),cov.shape.length-2,2)],giveVectors(draft,[n],8)}}),orthogonal=defineSampler(
{name:"orthogonal",dtypes:["float32","float64","complex64","complex128"],options:["n","m"],refine(draft){let{fn:fn2,
options}=draft,n=checkInteger(fn2,"n",options.n),m=options.m===void 0?n:checkInteger(fn2,"m",options.m),{parts}=DTYPES[draft.
dtype];draft.settings=[n],giveVectors(draft,[n,m],8*parts*(2+parts))}});var LIST_ENTRY_BYTES=32;function readItems(fn2,name,value2,axis=0,isDeep=!1){if(Array.isArray(value2)){if(axis===
0&&!isDeep)return{name,shape:[value2.length],axis,list:value2};let shape=nestedShape(fn2,name,value2);checkWorkingSet(
fn2,name,sizeOf(shape)*LIST_ENTRY_BYTES);let list=[];return forEachRow(fn2,name,value2,shape,row=>{for(let i=0;i<
row.length;i++)list.push(row[i])}),{name,shape,axis:checkAxis(fn2,"axis",axis,shape.length),list}}let array=typeof value2==
"number"||typeof value2=="boolean"?void 0:readArray(fn2,name,value2);if(array?.shape.length)return{name,shape:array.
shape,axis:checkAxis(fn2,"axis",axis,array.shape.length),array};let length=checkInteger(fn2,name,array?array.data[0]:
value2);return{name,shape:[length],axis:checkAxis(fn2,"axis",axis,1)}}var pickedShape=({shape,axis},batch,picks)=>[
...batch,...shape.slice(0,axis),...picks,...shape.slice(axis+1)];function checkTake(fn2,{name,array,list},shape,count,out){
if(list&&out!==void 0)throw wrongType(fn2,"out",`left out when ${name} is a plain JS array`,out);checkedLength(
fn2,"the result",array?.dtype??"int32",shape);let itemBytes=array?DTYPES[array.dtype].bytes:LIST_ENTRY_BYTES,bytes=(array?.
data.byteLength??0)+8*count+sizeOf(shape)*itemBytes;return checkWorkingSet(fn2,`picking from ${name}`,bytes),bytes}
function nest(shape,valueAt,axis=0,index=0){if(axis===shape.length)return valueAt(index);let length=shape[axis],
list=new Array(length);for(let i=0;i<length;i++)list[i]=nest(shape,valueAt,axis+1,index*length+i);return list}
function take(fn2,items,indices,batchRank,out){let{array,list=[],axis}=items,batch=indices.shape.slice(0,batchRank),
picks=indices.shape.slice(batchRank),shape=pickedShape(items,batch,picks),bytes=checkTake(fn2,items,shape,indices.
data.length,out),count=sizeOf(picks),length=items.shape[axis],outer=sizeOf(items.shape.slice(0,axis)),inner=sizeOf(
items.shape.slice(axis+1)),drawn=indices.data;if(!array)return outer*inner===1?nest(shape,i=>list[Number(drawn[i])]):
nest(shape,i=>{let item=Math.floor(i/inner),slab=Math.floor(item/count),index=Number(drawn[Math.floor(slab/outer)*
count+item%count]);return list[(slab%outer*length+index)*inner+i%inner]});let{dtype}=array,data=resultData(fn2,
dtype,shape,out);return data.length===0?{data,shape,dtype}:(coreFor(bytes).scope(fn2,core=>{let result=core.reserve(
data.byteLength),innerBytes=inner*DTYPES[dtype].bytes,indexDtype=DTYPES[indices.dtype].code;core.c.tr_take(core.
put(array.data),outer,length,innerBytes,core.put(drawn),indexDtype,sizeOf(batch),count,result),core.read(result,
data)}),{data,shape,dtype})}var SORT_BYTES=16;function readPermutation(fn2,key3,x,options){let keys=readKey(fn2,key3),{axis,independent=!1,
out}=checkOptions(fn2,options,["axis","independent","out"]),items=readItems(fn2,"x",x,axis,checkBoolean(fn2,"i\
ndependent",independent)),length=items.shape[items.axis],isRange=!items.array&&!items.list,size=independent?items.
shape:[length],resultShape2=[...keys.shape,...items.shape];isRange||checkTake(fn2,items,resultShape2,sizeOf(keys.
shape)*sizeOf(size),out);let source=independent?{...items,shape:[sizeOf(size)],axis:0}:items;return{call:{fn:fn2,
sampler:TR_SAMPLER_PERMUTATION,key:keys,dtype:isRange&&keys.x64?"int64":"int32",shape:size,drawShape:[],parameters:[],
settings:[length,independent?sizeOf(size.slice(items.axis+1)):1],whole:"it is sorted as a whole",workingBytes:length*
SORT_BYTES,options:{out:isRange?out:void 0},finish:isRange?void 0:indices=>take(fn2,source,indices,keys.shape.
length,out)},box:{size}}}var permutation=(key3,x,options)=>{let{call,box}=readPermutation("random.permutation",
key3,x,options);return present(call,draw(call,box,call.options.out))};var WITHOUT_REPLACEMENT="without replacement each pick depends on the others",LOGIT={text:"numbers other than \
NaN",has:value2=>value2<=1/0},readReplace=({fn:fn2,options:{replace=!0}})=>checkBoolean(fn2,"replace",replace);
function setCategories(draft,weights,axis,mode){let{dtype,shape}=weights;draft.parameters=[withoutAxes(weights,
axis)],draft.settings=[DTYPES[dtype].code,shape[axis],shape.length-1-axis,mode]}function setTopCategories(draft,sampler3,weights,axis,picks){
checkSupport(draft.fn,weights,picks,axis),draft.sampler=sampler3,draft.whole=WITHOUT_REPLACEMENT,draft.workingBytes=
weights.data.byteLength+weights.shape[axis]*SORT_BYTES}function cumulativeWeights(fn2,weights){checkWorkingSet(
fn2,"p",weights.data.byteLength);let data=new DTYPES[weights.dtype].Storage(weights.data.length);if(coreFor(data.
byteLength).scope(fn2,core=>{let address=core.put(weights.data);core.c.tr_cumulative_weights(DTYPES[weights.dtype].
code,address,data.length),core.read(address,data)}),data.at(-1)===1/0)throw wrongValue(fn2,"p's sum",`finite a\
s ${weights.dtype}`,1/0);return{...weights,data}}function drawIndices(draft,length,count){let{fn:fn2,key:key3,
dtype,options}=draft,replace=readReplace(draft),mode=readGumbelMode(draft);if(count>(replace&&length>0?1/0:length)){
let fault=length>0?`${count} picks without replacement`:"any picks";throw new RangeError(`${fn2}: a must have \
enough items for ${fault}, but got ${length}`)}if(options.p!==void 0&&options.p!==null){let given=readOption(draft,
"p");if(!sameShape(given.shape,[length]))throw wrongValue(fn2,"p's shape",`[${length}], as a is`,given.shape);
let p=readFloats(fn2,"p",given,precisionOf(draft,{p:given}),NOT_NEGATIVE);replace?checkSupport(fn2,p,Math.min(
count,1)):setTopCategories(draft,TR_SAMPLER_DISTINCT_CHOICE,p,0,count),setCategories(draft,replace?cumulativeWeights(
fn2,p):p,0,mode)}else if(replace){let definition=definitionOf(randint),uniform4=describeCall(fn2,definition,key3,
[],{minval:0,maxval:Math.max(length,1),dtype});draft.sampler=uniform4.sampler,draft.parameters=uniform4.parameters,
draft.settings=uniform4.settings}else draft.sampler=TR_SAMPLER_PERMUTATION,draft.settings=[length,1],draft.whole=
WITHOUT_REPLACEMENT,draft.workingBytes=length*SORT_BYTES}function takeItems(draft,items){let{fn:fn2,key:key3,shape,
options}=draft,{out,dtype,window}=options;if(dtype!==void 0)throw wrongType(fn2,"dtype","left out unless a is \
a number",dtype);if(shape&&!window){let picks=shape.map(Number);checkTake(fn2,items,pickedShape(items,key3.shape,
picks),sizeOf(key3.shape)*sizeOf(picks),out)}draft.options={window},draft.finish=indices=>{let result=take(fn2,
items,indices,indices.shape.length-(shape?.length??0),out);return items.array&&!shape&&!out&&result.shape.length===
0&&result.data.length===1?result.data[0]:result}}var choice=defineSampler({name:"choice",dtypes:["int32","int6\
4"],options:["a","replace","p","axis","mode"],refine(draft){let{fn:fn2,dtype,shape=[],options}=draft;if(options.
a===void 0)throw wrongType(fn2,"a","given as an option",void 0);let items=readItems(fn2,"a",options.a,options.
axis),isRange=!items.array&&!items.list,most=isRange&&dtype==="int64"?Number.MAX_SAFE_INTEGER:2**31-1,length=checkInteger(
fn2,isRange?"a":"a's length",items.shape[items.axis],0,most);drawIndices(draft,length,sizeOf(shape.map(Number))),
isRange||takeItems(draft,items)}}),categorical=defineSampler({name:"categorical",dtypes:["int32","int64"],options:[
"logits","axis","replace","mode"],refine(draft){let{fn:fn2,options}=draft,given=readOption(draft,"logits"),logits=readFloats(
fn2,"logits",given,precisionOf(draft,{logits:given}),LOGIT),axis=checkAxis(fn2,"axis",options.axis===void 0?-1:
options.axis,logits.shape.length);if(setCategories(draft,logits,axis,readGumbelMode(draft)),readReplace(draft)){
checkSupport(fn2,logits,1,axis),spendOnEachDraw(draft,logits.shape[axis]*(draft.settings[3]?2:1));return}options.
dtype===void 0&&(draft.dtype="int32");let batch=withoutAxes(logits,axis).shape,shape=draft.shape?.map(Number)??
batch,prefix=Math.max(shape.length-batch.length,0);if(!sameShape(shape.slice(prefix),batch))throw wrongValue(fn2,
"shape",`one that ends with the logits' other axes, ${showShape(batch)}`,shape);setTopCategories(draft,TR_SAMPLER_DISTINCT_CATEGORICAL,
logits,axis,sizeOf(shape.slice(0,prefix)))}});var signal_exports={};__export(signal_exports,{convolve:()=>convolve,istft:()=>istft,stft:()=>stft,stftStream:()=>stftStream});var MOST_DIRECT_TAPS_IN_LINE=48,BLOCK_BYTES=81920,REACHES_A_STEP=8,ROW_UNIT=16,fftCost=(length,count)=>(2*count+
1)*(length+32)*(36-Math.clz32(length))*(length&length-1?5:4);function fftLength(size,reach,enough){let best=sharedCore().
c.tr_convolve_length(enough),least=fftCost(best,1);for(let length=ROW_UNIT;length<2*enough;length*=2){let cost=fftCost(
length,length<enough?Math.ceil(size/Math.max(length-reach,0)):1);cost<least&&([best,least]=[length,cost])}return best}
function chooseBlocks(dtype,signal,kernel,{axes,start,size}){let{kind,bytes}=DTYPES[dtype],last=size.length-1,
isDirect=kind==="float"&&kernel.every((length,axis)=>length===1||axes.includes(axis))&&sizeOf(kernel)<=(axes.length===
1?MOST_DIRECT_TAPS_IN_LINE:TR_MOST_DIRECT_TAPS),step=size.map(()=>1),block=step.slice();for(let axis of axes){
let reach=kernel[axis]-1,enough=Math.max(start[axis]+size[axis],signal[axis]+reach-start[axis]),length=isDirect?
Math.min(size[axis],REACHES_A_STEP*reach)+reach:fftLength(size[axis],reach,enough);block[axis]=length,step[axis]=
isDirect||length<enough?length-reach:size[axis]}let cells=(isDirect?3:1)*BLOCK_BYTES/bytes;for(let axis=last;axis>=
0;axis--){if(!isDirect&&axes.includes(axis))continue;let reach=block[axis]-step[axis],most=Math.max(step[axis],
block[axis]*cells/sizeOf(block)-reach),unit=axis===last?ROW_UNIT:1;step[axis]=Math.min(size[axis],unit*Math.ceil(
size[axis]/Math.ceil(size[axis]/most)/unit)),block[axis]=step[axis]+reach}return{isDirect,step,block}}var FN4="signal.convolve";function commonDtype(arrays){let typed=arrays.filter(({dtypeFrom})=>dtypeFrom!=="val\
ues"),isSingle=typed.length>0&&typed.every(({dtype})=>DTYPES[dtype].Storage===Float32Array);return arrays.some(
({dtype})=>DTYPES[dtype].kind==="complex")?isSingle?"complex64":"complex128":isSingle?"float32":"float64"}function checkAxes(axes,rank){
let counted=checkShape(FN4,"axes",typeof axes=="number"?[axes]:axes,-Number.MAX_SAFE_INTEGER).map(axis=>checkAxis(
FN4,"axes",axis,rank));if(counted.length===0||new Set(counted).size<counted.length)throw wrongValue(FN4,"axes",
"one or more axes, none repeated",axes);return counted}function describeBox(a,b,mode,listed){let refuse=rule=>new RangeError(
`${FN4}: ${rule}, but a and b have shapes ${showShape(a)} and ${showShape(b)}`),spread=[...a.keys()].filter(axis=>a[axis]!==
1&&b[axis]!==1),axes=spread.filter(axis=>listed?.includes(axis)??!0);if(spread.some(axis=>!axes.includes(axis)&&
a[axis]!==b[axis]))throw refuse("lengths must match, or be 1, outside axes");if(mode==="valid"&&axes.some(axis=>a[axis]<
b[axis])&&axes.some(axis=>a[axis]>b[axis]))throw refuse("for mode 'valid' one array must be at least as long a\
s the other on every axis");let full=a.map((length,axis)=>axes.includes(axis)?length+b[axis]-1:Math.max(length,
b[axis])),size=full.map((length,axis)=>mode==="same"?a[axis]:mode==="valid"&&axes.includes(axis)?Math.abs(a[axis]-
b[axis])+1:length);return{axes,size,start:full.map((length,axis)=>Math.floor((length-size[axis])/2))}}function convolve(a,b,options){
let{mode="full",axes:givenAxes,out}=checkOptions(FN4,options,["mode","axes","out"]);checkChoice(FN4,"mode",mode,
["full","same","valid"]);let first=readArray(FN4,"a",a),second=readArray(FN4,"b",b),rank=first.shape.length;if(second.
shape.length!==rank)throw wrongValue(FN4,"b's shape",`of rank ${rank}, as a's is`,second.shape);let listed=givenAxes===
void 0?void 0:checkAxes(givenAxes,rank),dtype=commonDtype([first,second]);if(first.data.length===0||second.data.
length===0)return{data:resultData(FN4,dtype,[0],out),shape:[0],dtype};let box=describeBox(first.shape,second.shape,
mode,listed),{axes,start,size}=box;checkedLength(FN4,"the result",dtype,size);let[signal,kernel]=sizeOf(first.
shape)<sizeOf(second.shape)?[second,first]:[first,second],{code,bytes:itemBytes}=DTYPES[dtype],arrayBytes=(sizeOf(
first.shape)+sizeOf(second.shape)+sizeOf(size))*itemBytes;checkWorkingSet(FN4,"convolving a and b",arrayBytes);
let{isDirect,step,block}=chooseBlocks(dtype,signal.shape,kernel.shape,box),bytes=arrayBytes+3*sizeOf(block)*itemBytes;
checkWorkingSet(FN4,"convolving a and b",bytes);let data=resultData(FN4,dtype,size,out);return coreFor(bytes).
scope(FN4,core=>{let job=core.reserve(TR_CONVOLUTION_BYTES);core.setU32(job+TR_CONVOLUTION_AT_DTYPE,code),core.
setU32(job+TR_CONVOLUTION_AT_AXES,axes.reduce((bits3,axis)=>bits3|1<<axis,0)),core.setU32(job+TR_CONVOLUTION_AT_IS_DIRECT,
Number(isDirect)),core.setShape(job+TR_CONVOLUTION_AT_SIGNAL,signal.shape),core.setShape(job+TR_CONVOLUTION_AT_KERNEL,
kernel.shape),core.setShape(job+TR_CONVOLUTION_AT_START,start),core.setShape(job+TR_CONVOLUTION_AT_SIZE,size),
core.setShape(job+TR_CONVOLUTION_AT_STEP,step),core.setShape(job+TR_CONVOLUTION_AT_BLOCK,block);let result=core.
reserve(data.byteLength),signalAt=core.put(inputData(FN4,signal,dtype));checkStatus(FN4,core.c.tr_convolve(job,
signalAt,core.put(inputData(FN4,kernel,dtype)),result)),core.read(result,data)}),{data,shape:size,dtype}}var FRAME_OPTIONS=["frameLength","hop","fftLength","window","center"],WINDOW_NAMES=Object.keys(tr_signal_window),
MAX_FRAME_LENGTH=2**24,MAX_HOP=2**31-1,MOST_KEPT=8,LONGEST_KEPT=8192,kept=new Map;function checkFrameLength(fn2,name,value2,least){
let length=checkInteger(fn2,name,value2,least);if(length>MAX_FRAME_LENGTH)throw wrongValue(fn2,name,`at most ${MAX_FRAME_LENGTH}`,
value2);return length}function checkWindow(fn2,window,frameLength){if(typeof window=="string")return checkChoice(
fn2,"window",window,WINDOW_NAMES);let array=readArray(fn2,"window",window);if(!sameShape(array.shape,[frameLength]))
throw wrongValue(fn2,"window's shape",`[${frameLength}], the frameLength`,array.shape);let weights=dataAs(fn2,
"window",array,"float64");for(let i=0;i<frameLength;i++)if(!Number.isFinite(weights[i]))throw wrongValue(fn2,`\
window[${i}]`,"finite",weights[i]);return weights}function checkFraming(fn2,options){let frameLength=checkFrameLength(
fn2,"frameLength",options.frameLength,1),{hop,fftLength:givenLength=frameLength,window="hann",center=!1}=options,
fftLength2=checkFrameLength(fn2,"fftLength",givenLength,frameLength);return{frameLength,fftLength:fftLength2,hop:checkInteger(
fn2,"hop",hop,1,MAX_HOP),bins:Math.floor(fftLength2/2)+1,padding:checkBoolean(fn2,"center",center)?Math.floor(
frameLength/2):0,window:checkWindow(fn2,window,frameLength)}}var framingBytes=({fftLength:fftLength2})=>64*fftLength2;
function createStft(fn2,core,type,dtype,{window,frameLength,fftLength:fftLength2},group=1){let weights=core.reserve(
Float64Array.BYTES_PER_ELEMENT*frameLength);typeof window=="string"?core.c.tr_signal_window_fill(tr_signal_window[window],
frameLength,weights):core.write(weights,window);let handle=core.reserve(Uint32Array.BYTES_PER_ELEMENT);return checkStatus(
fn2,core.c.tr_stft_create(type,DTYPES[dtype].code,weights,frameLength,fftLength2,group,handle)),core.getU32(handle)}
function withStft(fn2,core,type,dtype,framing,group,job){let{window,frameLength,fftLength:fftLength2}=framing,
isKept=typeof window=="string"&&fftLength2<=LONGEST_KEPT&&core===sharedCore(),name=isKept?`${type} ${dtype} ${window}\
 ${frameLength} ${fftLength2} ${group}`:"",transform2=kept.get(name)??createStft(fn2,core,type,dtype,framing,group);
if(job(transform2),!isKept)core.c.tr_stft_release(transform2);else if(kept.set(name,transform2).size>MOST_KEPT){
let[[oldest,stale]]=kept;kept.delete(oldest),core.c.tr_stft_release(stale)}}function setFrames(core,address,rowLength,perRow,start,hop){
core.setU32(address+TR_STFT_FRAMES_AT_ROW_LENGTH,rowLength),core.setU32(address+TR_STFT_FRAMES_AT_PER_ROW,perRow),
core.setU32(address+TR_STFT_FRAMES_AT_START,start),core.setU32(address+TR_STFT_FRAMES_AT_HOP,hop)}function putFrames(core,{
padding,hop},rowLength,perRow){let address=core.reserve(TR_STFT_FRAMES_BYTES);return setFrames(core,address,rowLength,
perRow,-padding,hop),address}var STFT_OPTIONS=[...FRAME_OPTIONS,"out"],ISTFT_OPTIONS=[...STFT_OPTIONS,"length"],BATCH_BYTES=65536,MOST_IN_GROUP=16;
function batchSizes(total,frameBytes){let fitting=Math.ceil(BATCH_BYTES/frameBytes),group=MOST_IN_GROUP;for(;group>
1&&group>Math.min(fitting,total);)group/=2;return{group,batch:fitting-fitting%group}}function stft(x,options){
let fn2="signal.stft",given=checkOptions(fn2,options,STFT_OPTIONS),framing=checkFraming(fn2,given),{out}=given,
signal=readArray(fn2,"x",x);if(signal.shape.length===0)throw wrongValue(fn2,"x","an array of samples",x);let real2=workingDtype(
fn2,"x",signal.dtype,"real"),dtype=real2==="float32"?"complex64":"complex128",{frameLength,hop,bins,padding}=framing,
rowLength=signal.shape[signal.shape.length-1],perRow=rowLength&&Math.max(Math.floor((rowLength+2*padding-frameLength)/
hop)+1,0),shape=[...signal.shape.slice(0,-1),perRow,bins],total=checkedLength(fn2,"the result",dtype,shape)/(2*
bins),bytes=signal.data.length*DTYPES[real2].bytes+framingBytes(framing);checkWorkingSet(fn2,"x",bytes);let samples=dataAs(
fn2,"x",signal,real2),data=resultData(fn2,dtype,shape,out);return total>0&&coreFor(bytes).scope(fn2,core=>{let frameBytes=bins*
DTYPES[dtype].bytes,{group,batch}=batchSizes(total,frameBytes),spectra=core.reserve(batch*frameBytes),frames=putFrames(
core,framing,rowLength,perRow),input=core.put(samples);withStft(fn2,core,TR_FFT_TYPE_RFFT,real2,framing,group,
transform2=>{for(let first=0;first<total;first+=batch){let count=Math.min(batch,total-first);core.c.tr_stft_analyse(
transform2,frames,input,first,count,spectra),core.read(spectra,data,2*bins*first,2*bins*count)}})}),{data,shape,
dtype}}function istft(spectrum,options){let fn2="signal.istft",given=checkOptions(fn2,options,ISTFT_OPTIONS),framing=checkFraming(
fn2,given),{length,out}=given,{frameLength,fftLength:fftLength2,hop,bins,padding}=framing,input=readInput(fn2,
"spectrum",spectrum,"half");if(input.shape.length<2||input.shape.at(-1)!==bins)throw wrongValue(fn2,"spectrum'\
s shape",`[..., frames, ${bins}] for an fftLength of ${fftLength2}`,input.shape);let complex2=workingDtype(fn2,
"spectrum",input.dtype,"half"),dtype=complex2==="complex64"?"float32":"float64",leading=input.shape.slice(0,-2),
perRow=input.shape[leading.length],covered=perRow&&(perRow-1)*hop+frameLength-2*padding,rowLength=length===void 0?
covered:checkInteger(fn2,"length",length),shape=[...leading,rowLength],rows=sizeOf(leading),total=rows*perRow,
signalBytes=checkedLength(fn2,"the result",dtype,shape)*DTYPES[dtype].bytes,rowBytes=signalBytes&&signalBytes/
rows,bytes=signalBytes+rowBytes+framingBytes(framing);checkWorkingSet(fn2,"the result",bytes);let spectra=inputData(
fn2,input,complex2),data=resultData(fn2,dtype,shape,out);return data.length>0&&coreFor(bytes).scope(fn2,core=>{
let frameBytes=bins*DTYPES[complex2].bytes,{group,batch}=batchSizes(total,frameBytes),staged=core.reserve(batch*
frameBytes),frames=putFrames(core,framing,rowLength,perRow),samples=core.reserve(signalBytes+rowBytes);core.zero(
samples,signalBytes+rowBytes),withStft(fn2,core,TR_FFT_TYPE_IRFFT,dtype,framing,group,transform2=>{for(let first=0;first<
total;first+=batch){let count=Math.min(batch,total-first);core.write(staged,spectra.subarray(2*bins*first,2*bins*
(first+count))),core.c.tr_stft_overlap_add(transform2,frames,staged,first,count,samples)}core.c.tr_stft_normalise(
transform2,frames,rows,samples+signalBytes,samples)}),core.read(samples,data)}),{data,shape,dtype}}var FN5="signal.stftStream",OPTIONS=[...FRAME_OPTIONS,"dtype"],SPARE_SAMPLES=1024,Stream=class{#filled=0;#start;#frameCount=0;#isRunning=!1;#failure;#framing;#dtype;#onFrame;#pending;#frame;#core;#transform;#addresses;#readSpectrum;constructor(framing,dtype,onFrame){
let{Storage,bytes}=DTYPES[dtype];this.#framing=framing,this.#dtype=dtype,this.#onFrame=onFrame,this.#start=-framing.
padding,this.#pending=new Storage(framing.frameLength+SPARE_SAMPLES),this.#frame=this.#newFrame();let spectrumBytes=2*
framing.bins*bytes,blockBytes=spectrumBytes+this.#pending.byteLength+TR_STFT_FRAMES_BYTES,create=core2=>createStft(
FN5,core2,TR_FFT_TYPE_RFFT,dtype,framing),held=framingBytes(framing)+blockBytes,{core,handle,block}=pin(FN5,this,
held,blockBytes,create,"tr_stft_release");this.#core=core,this.#transform=handle,this.#addresses={spectrum:block,
samples:block+spectrumBytes,frames:block+blockBytes-TR_STFT_FRAMES_BYTES},this.#readSpectrum=this.#core.reader(
block,dtype,2*framing.bins)}push(value2){let samples=this.#readSamples(value2),pending=this.#pending,{length}=samples;
if(this.#enter(),length<=pending.length-this.#filled)pending.set(samples,this.#filled),this.#filled+=length,this.#emit(
0);else for(let taken=0;taken<length&&samples.length>=length;this.#emit(0)){let filled=this.#filled;for(;filled<
pending.length&&taken<length;)pending[filled++]=samples[taken++];this.#filled=filled}if(this.#leave(),samples.
length<length)throw new TypeError(`${FN5}: samples lost its buffer while onFrame ran`)}end(){this.#enter(),this.#filled>
0&&this.#emit(this.#framing.padding),this.#start=-this.#framing.padding,this.#filled=this.#frameCount=0,this.#leave()}#readSamples(value2){
let name=typedArrayName(value2);if(name==="Float32Array"||name==="Float64Array"||name==="Int16Array"){let samples=value2;
return checkAttached(FN5,"samples",samples),samples}let array=readArray(FN5,"samples",value2);if(array.shape.length>
1)throw wrongValue(FN5,"samples' shape","of one axis",array.shape,"make a stream for each channel");return dataAs(
FN5,"samples",array,this.#dtype)}#enter(){if(this.#isRunning)throw new TypeError(`${FN5}: onFrame must not cal\
l push or end on its own stream`);this.#isRunning=!0}#leave(){let failure=this.#failure;if(this.#isRunning=!1,
this.#failure=void 0,failure)throw failure.error}#newFrame(){let{bins}=this.#framing,dtype=this.#dtype==="floa\
t32"?"complex64":"complex128";return{data:new DTYPES[dtype].Storage(2*bins),shape:[bins],dtype}}#emit(overhang){
let{frameLength,hop}=this.#framing,{samples,frames,spectrum}=this.#addresses,core=this.#core,filled=this.#filled,
start=this.#start,isCopied=!1;for(;Math.max(start+frameLength,1-start)<=filled+overhang;start+=hop)isCopied||core.
write(samples,this.#pending),isCopied=!0,setFrames(core,frames,filled,1,start,hop),core.c.tr_stft_analyse(this.#transform,
frames,samples,0,1,spectrum),this.#deliver();let used=Math.min(Math.max(start-1,0),filled);used>0&&this.#pending.
copyWithin(0,used,filled),this.#filled=filled-used,this.#start=start-used}#deliver(){this.#frame.data?.length!==
2*this.#framing.bins&&(this.#frame=this.#newFrame());let onFrame=this.#onFrame;try{this.#readSpectrum(this.#frame.
data),onFrame(this.#frame,this.#frameCount++)}catch(error){this.#failure??={error}}}};function stftStream(options,onFrame){
let given=checkOptions(FN5,options,OPTIONS),framing=checkFraming(FN5,given),{dtype="float32"}=given,checkedDtype=checkChoice(
FN5,"dtype",dtype,["float32","float64"]);if(typeof onFrame!="function")throw wrongType(FN5,"onFrame","a functi\
on",onFrame);let stream=new Stream(framing,checkedDtype,onFrame);return{push:samples=>stream.push(samples),end:()=>stream.
end()}}var state_exports={};__export(state_exports,{discharge:()=>discharge,fori:()=>fori,key:()=>key2,ops:()=>ops_exports,
ref:()=>ref,trace:()=>trace,value:()=>value});var ops_exports={};__export(ops_exports,{abs:()=>abs,add:()=>add,bits:()=>bits2,blockedFoldIn:()=>blockedFoldIn2,
broadcast:()=>broadcast,conj:()=>conj,convert:()=>convert,div:()=>div,dynamicSlice:()=>dynamicSlice,dynamicUpdateSlice:()=>dynamicUpdateSlice,
eq:()=>eq,exp:()=>exp,fft:()=>fft3,foldIn:()=>foldIn2,imag:()=>imag,log:()=>log,lt:()=>lt,max:()=>max,min:()=>min,
mul:()=>mul,neg:()=>neg,normal:()=>normal2,real:()=>real,reshape:()=>reshape,sampleBlock:()=>sampleBlock2,select:()=>select,
split:()=>split2,sqrt:()=>sqrt,sub:()=>sub,sum:()=>sum,uniform:()=>uniform2});var NAMES_BY_CODE=[...Object.keys(tr_dtype),"key"],showType=({dtype,shape,isRef})=>`${isRef?"ref ":""}${dtype}\
[${shape}]`;function writeType(core,address,{dtype="bool",shape=[],isRef,prng=0,x64}){core.setU32(address+TR_TYPE_AT_DTYPE,
NAMES_BY_CODE.indexOf(dtype)),core.setU32(address+TR_TYPE_AT_PRNG,prng),core.setU32(address+TR_TYPE_AT_X64,x64?
1:0),core.setU32(address+TR_TYPE_AT_IS_REF,isRef?1:0),core.setShape(address+TR_TYPE_AT_SHAPE,shape)}var readType=(core,address)=>({
dtype:NAMES_BY_CODE[core.getU32(address+TR_TYPE_AT_DTYPE)],shape:core.getShape(address+TR_TYPE_AT_SHAPE),isRef:core.
getU32(address+TR_TYPE_AT_IS_REF)>0,prng:core.getU32(address+TR_TYPE_AT_PRNG),x64:core.getU32(address+TR_TYPE_AT_X64)>
0}),widened=data=>data.BYTES_PER_ELEMENT<4?new Int32Array(data):data,kindOf2=dtype=>dtype==="key"?dtype:DTYPES[dtype].
kind,partDtype=dtype=>dtype==="complex64"?"float32":dtype==="complex128"?"float64":dtype,keyKinds=[],kindNumber=({
prng,x64})=>2*prng+Number(x64);function keyType(kind,shape){return keyKinds[kindNumber(kind)]=kind,{dtype:"key",
shape,isRef:!1,prng:kind.prng,x64:kind.x64}}var keyKind=type=>keyKinds[kindNumber(type)];var FAULTS={[TR_FAULT_TOO_LONG]:[RangeError,`a program may have ${TR_MAX_EQUATIONS} equations at most; loop wi\
th state.fori`],[TR_FAULT_TOO_DEEP]:[RangeError,`loops may nest ${TR_MAX_LOOP_DEPTH} deep at most`],[TR_FAULT_TOO_LARGE]:[
RangeError,`the program passes the limit of ${TR_MAX_WORKING_MIB} MiB to work in, or of rank ${TR_MAX_RANK}`],
[TR_FAULT_ESCAPED]:[TypeError,"a traced value has escaped the loop that made it; store it in a ref instead"],[TR_FAULT_REF_AS_VALUE]:[
TypeError,"a ref cannot be used or returned as a value; read it with get([])"],[TR_FAULT_DTYPE]:[TypeError,"it\
 does not take that dtype; use ops.convert, or ops.real to leave the complex numbers"],[TR_FAULT_MIXED_DTYPES]:[
TypeError,"the dtypes must be the same; use ops.convert"],[TR_FAULT_SHAPE]:[RangeError,"the shapes do not fit"],
[TR_FAULT_POSITION_TYPE]:[TypeError,"each index or bound must be an integer scalar"],[TR_FAULT_DIVIDE_BY_ZERO]:[
RangeError,"an integer was divided by zero"],[TR_FAULT_BOUNDS]:[RangeError,"maxval - minval must be finite and\
 at least 0"],[TR_FAULT_POSITION_COUNT]:[RangeError,"the index has more positions than the array has axes"]};function checkFault(fn2,fault,got){
if(fault===TR_FAULT_NONE)return;FAULTS[fault]||checkStatus(fn2,fault===TR_FAULT_NO_MEMORY?1:2);let[Kind,cause]=FAULTS[fault];
throw new Kind(`${fn2}: ${got?`got ${got}, but `:""}${cause}`)}var OP_NAMES=Object.keys(tr_op),equationOffset=index=>TR_PROGRAM_AT_EQUATIONS+
index*TR_EQUATION_BYTES,Builder=class{#equation;length=0;constructor(core){this.core=core,this.address=core.reserve(
TR_BUILDER_BYTES),this.#equation=core.reserve(TR_EQUATION_BYTES)}append(op,operands,details){let{core}=this,at=this.#equation;
core.zero(at,TR_EQUATION_BYTES),core.setU32(at+TR_EQUATION_AT_OP,op),core.setU32(at+TR_EQUATION_AT_OPERAND_COUNT,
operands.length),core.setWords(at+TR_EQUATION_AT_OPERANDS,operands),writeType(core,at+TR_EQUATION_AT_TYPE,details);
let{parameter:parameter2=0,sizes=[],literal}=details;core.setU32(at+TR_EQUATION_AT_PARAMETER,parameter2);let extra=at+
TR_EQUATION_AT_EXTRA;literal?core.write(extra,literal):core.setShape(extra,sizes);let fault=core.c.tr_builder_append(
this.address,at);return fault===TR_FAULT_NONE&&this.length++,fault}lastType(){return readType(this.core,this.#equation+
TR_EQUATION_AT_TYPE)}};function readImage(core,program,clamps){let length=core.getU32(program+TR_PROGRAM_AT_LENGTH),
bytes=new Uint8Array(equationOffset(length));core.read(program,bytes);let slots={[TR_OP_INPUT]:[],[TR_OP_CONSTANT]:[],
[TR_OP_OUTPUT]:[]};for(let index=0;index<length;index++){let at=program+equationOffset(index),op=core.getU32(at+
TR_EQUATION_AT_OP);if(!slots[op])continue;let type=readType(core,at+TR_EQUATION_AT_TYPE),{dtype,shape,isRef,prng,
x64}=type,name=op===TR_OP_INPUT?`argument ${slots[op].length}`:`out[${slots[op].length}]`,address=core.getU32(
at+TR_EQUATION_AT_ADDRESS),parts=dtype==="key"?keyKind(type).width:DTYPES[dtype].parts;slots[op].push({dtype,shape,
isRef,prng,x64,name,address,length:sizeOf(shape)*parts})}return{bytes,clamps,runBytes:core.getU32(program+TR_PROGRAM_AT_RUN_BYTES),
workingBytes:core.getU32(program+TR_PROGRAM_AT_WORKING_BYTES),inputs:slots[TR_OP_INPUT],constants:slots[TR_OP_CONSTANT],
outputs:slots[TR_OP_OUTPUT]}}var workshop,MOST_KEPT_BYTES=8<<20;function build(fn2,clamps,fill){return(workshop??=
new Core).scope(fn2,core=>{let builder=new Builder(core),program=()=>core.getU32(builder.address+TR_BUILDER_AT_PROGRAM);
try{return checkFault(fn2,core.c.tr_builder_start(builder.address,clamps?1:0)),fill(builder),checkFault(fn2,core.
c.tr_builder_finish(builder.address)),readImage(core,program(),clamps)}finally{core.c.tr_free(program()),core.
heapBytes>MOST_KEPT_BYTES&&(workshop=void 0)}})}var MOST_UNTYPED_SOURCES=64,current,ownVariable,variableOf=value2=>typeof value2=="object"&&value2!==null?ownVariable(
value2):void 0,Traced=class{#variable;static{ownVariable=value2=>#variable in value2?value2.#variable:void 0}constructor(variable){
this.#variable=variable,this.shape=Object.freeze(variable.type.shape),this.dtype=variable.type.dtype}get[Symbol.
toStringTag](){return`traced ${showType(this.#variable.type)}`}[Symbol.toPrimitive](hint){if(hint==="string")return show(
this);throw new TypeError(`state: a ${show(this)} has no number until the program runs; use state.ops, not ope\
rators`)}},Value=class extends Traced{get x64(){return variableOf(this)?.type.x64}at(index){let fn2="value.at",
positions=liftPositions(fn2,"index",[index]);return emit(fn2,tr_op.dynamicSlice,[lift(fn2,"this",this),...positions],
{shape:this.shape.slice(1)})}get length(){return this.shape[0]}*[Symbol.iterator](){if(this.shape.length===0)throw wrongType(
"state","what is iterated","an array",this);for(let i=0;i<this.length;i++)yield this.at(i)}};function currentTrace(fn2){
if(current)return current;throw new TypeError(`${fn2}: no trace is in progress; traced values and ops must not\
 escape their state.trace`)}function recording(trace2,record){let outer=current;current=trace2;try{return record()}finally{
current=outer}}function append(fn2,op,operands,details){let trace2=currentTrace(fn2),read=operands.map(operand=>variableOf(
operand));if(read.some(variable=>variable.trace!==trace2))throw new TypeError(`${fn2}: a traced value has esca\
ped the state.trace that made it`);let{shape,sizes,dtype}=details,indices=read.map(({index})=>index),fault=shape?.
some(length=>length>=2**32)?TR_FAULT_TOO_LARGE:trace2.builder.append(op,indices,details);if(fault){let asked=dtype||
shape||sizes?`${dtype??""}${shape||sizes?`[${shape??sizes}]`:""}`:"",given=read.map(({type})=>showType(type)).
join(", ");checkFault(fn2,fault,given&&asked?`${given} for ${asked}`:given||asked)}return{trace:trace2,index:trace2.
builder.length-1,type:trace2.builder.lastType()}}var emit=(fn2,op,operands,details={})=>new Value(append(fn2,op,
operands,details));function inheritUntyped(result,sources,onlyMoves){let marks=sources.map(source=>variableOf(
source)?.untyped);if(result.dtype==="float64"&&marks.every(Boolean)){let numbers=[...new Set(marks.flat())],isKnown=onlyMoves&&
!numbers.includes(!0)&&numbers.length<=MOST_UNTYPED_SOURCES;variableOf(result).untyped=isKnown?numbers:!0}return result}
var converted=(fn2,value2,dtype)=>value2.dtype===dtype?value2:emit(fn2,tr_op.convert,[value2],{dtype});function constant(fn2,type,data,label){
let{constants,labels,literals}=currentTrace(fn2);if(label===void 0){let copy=data.BYTES_PER_ELEMENT<4?widened(
data):data.slice(),value2=emit(fn2,tr_op.constant,[],type);return constants.push(copy),value2}let identity=`${type.
dtype} ${label}`;return literals.has(identity)||(literals.set(identity,emit(fn2,tr_op.literal,[],{...type,literal:widened(
data)})),labels.push(label)),literals.get(identity)}function readOperand(fn2,name,value2){if(currentTrace(fn2),
variableOf(value2))return value2;if(!isRecord(value2)||!("tilerandKey"in value2))return readArray(fn2,name,value2);
let key3=readKey(fn2,value2,name);return constant(fn2,keyType(kindOf(key3),key3.shape),Uint32Array.from(key3.words))}
function ownDtype(operand){return("data"in operand?operand.dtypeFrom==="values":variableOf(operand)?.untyped)?
void 0:operand.dtype}function settle(fn2,name,operand,dtype){let wanted=ownDtype(operand)||dtype==="key"?void 0:
dtype;if(!("data"in operand)){let untyped=variableOf(operand)?.untyped;if(!wanted||!untyped)return operand;if(untyped!==
!0)untyped.forEach(numbers=>dataAs(fn2,name,numbers,partDtype(wanted)));else if(/int|bool/.test(wanted))return operand;
return wanted==="float64"?operand:converted(fn2,operand,wanted)}let stored=wanted?partDtype(wanted):operand.dtype,
data=dataAs(fn2,name,operand,stored),label=operand.shape.length===0&&kindOf2(stored)!=="complex"?show(operand.
data[0]):void 0,value2=constant(fn2,{dtype:stored,shape:operand.shape},data,label);return wanted||ownDtype(operand)||
stored!=="float64"?converted(fn2,value2,wanted??stored):new Value({...variableOf(value2),untyped:[operand]})}var lift=(fn2,name,value2,dtype)=>settle(
fn2,name,readOperand(fn2,name,value2),dtype);function liftTogether(fn2,names,values,fallback){let operands=names.
map((name,i)=>readOperand(fn2,name,values[i])),dtype=operands.map(ownDtype).find(Boolean)??fallback;return operands.
map((operand,i)=>settle(fn2,names[i],operand,dtype))}function liftPositions(fn2,name,list){if(!Array.isArray(list)&&
!isTypedArray(list))throw wrongType(fn2,name,"an array of positions, such as [i] or []",list);if(isTypedArray(
list)&&checkAttached(fn2,name,list),list.length>TR_MAX_RANK)throw wrongValue(fn2,name,`of ${TR_MAX_RANK} posit\
ions at most`,list);return Array.from(list,(position,axis)=>{if(typeof position=="boolean")throw wrongType(fn2,
`${name}[${axis}]`,"an integer",position);return lift(fn2,`${name}[${axis}]`,position,"int64")})}function broadcastTogether(fn2,values,keepsScalars){let common=[];for(let{shape:shape2}of values)common&&=broadcastShapes(
common,shape2);let shape=common;return values.map(value2=>!shape||sameShape(value2.shape,shape)||keepsScalars&&
value2.shape.length===0?value2:emit(fn2,tr_op.broadcast,[value2],{shape}))}function elementwise(name,...names){
let fn2=`state.ops.${name}`;return(...values)=>{if(values.length>names.length)throw new TypeError(`${fn2}: it \
takes only (${names.join(", ")})`);let operands=liftTogether(fn2,names,values);return inheritUntyped(emit(fn2,
tr_op[name],broadcastTogether(fn2,operands,!0)),operands,!1)}}var add=elementwise("add","x","y"),sub=elementwise(
"sub","x","y"),mul=elementwise("mul","x","y"),div=elementwise("div","x","y"),min=elementwise("min","x","y"),max=elementwise(
"max","x","y"),lt=elementwise("lt","x","y"),eq=elementwise("eq","x","y"),neg=elementwise("neg","x"),abs=elementwise(
"abs","x"),sqrt=elementwise("sqrt","x"),exp=elementwise("exp","x"),log=elementwise("log","x"),complexOp=name=>x=>{
let fn2=`state.ops.${name}`,value2=lift(fn2,"x",x);return/complex|key/.test(value2.dtype)?emit(fn2,tr_op[name],
[value2]):name==="imag"?emit(fn2,tr_op.broadcast,[lift(fn2,"x",0,value2.dtype)],{shape:value2.shape}):value2},
real=complexOp("real"),imag=complexOp("imag"),conj=complexOp("conj");function select(condition,x,y){let fn2="s\
tate.ops.select",choices=liftTogether(fn2,["x","y"],[x,y]),operands=broadcastTogether(fn2,[lift(fn2,"condition",
condition,"bool"),...choices],!0);return inheritUntyped(emit(fn2,tr_op.select,operands),choices,!0)}function convert(x,dtype){
let fn2="state.ops.convert";return emit(fn2,tr_op.convert,[lift(fn2,"x",x)],{dtype:checkChoice(fn2,"dtype",dtype,
DTYPE_NAMES)})}var rearranged=(fn2,op,value2,shape,positions=[])=>inheritUntyped(emit(fn2,op,[value2,...positions],
{shape}),[value2],!0);function reshape(x,shape){let fn2="state.ops.reshape",value2=lift(fn2,"x",x),lengths=checkShape(
fn2,"shape",shape,-1),free=lengths.indexOf(-1);if(free>=0&&(lengths[free]=sizeOf(value2.shape)/-sizeOf(lengths)),
lengths.every(length=>Number.isInteger(length)&&length>=0))return rearranged(fn2,tr_op.reshape,value2,lengths);
throw wrongValue(fn2,"shape",`one of ${sizeOf(value2.shape)} elements, with one -1 at most`,shape)}function broadcast(x,shape){
let fn2="state.ops.broadcast";return rearranged(fn2,tr_op.broadcast,lift(fn2,"x",x),checkShape(fn2,"shape",shape))}
function sum(x,axes){let fn2="state.ops.sum",value2=lift(fn2,"x",x),{dtype,shape}=value2,listed=axes===void 0?
[...shape.keys()]:checkShape(fn2,"axes",typeof axes=="object"?axes:[axes],-shape.length),parameter2=0;for(let axis of listed){
let bit=1<<checkAxis(fn2,"axes",axis,shape.length);if(parameter2&bit)throw wrongValue(fn2,"axes","distinct",axes);
parameter2|=bit}let terms=dtype!=="key"&&DTYPES[dtype].bytes<4?converted(fn2,value2,kindOf2(dtype)==="uint"?"u\
int32":"int32"):value2;return inheritUntyped(emit(fn2,tr_op.sum,[terms],{parameter:parameter2}),[value2],!1)}function windowStart(fn2,whole,start,name,size){
let positions=liftPositions(fn2,"start",start),expected=`of x's rank, ${whole.shape.length}`;if(positions.length!==
whole.shape.length)throw wrongValue(fn2,"start",expected,start);if(size.length!==whole.shape.length)throw wrongValue(
fn2,name,expected,size);return positions}function dynamicSlice(x,start,size){let fn2="state.ops.dynamicSlice",
whole=lift(fn2,"x",x),shape=checkShape(fn2,"size",size);return rearranged(fn2,tr_op.dynamicSlice,whole,shape,windowStart(
fn2,whole,start,"size",shape))}function dynamicUpdateSlice(x,update,start){let fn2="state.ops.dynamicUpdateSli\
ce",arrays=liftTogether(fn2,["x","update"],[x,update]),positions=windowStart(fn2,arrays[0],start,"update's sha\
pe",arrays[1].shape);return inheritUntyped(emit(fn2,tr_op.dynamicUpdateSlice,[...arrays,...positions]),arrays,
!0)}function fft3(x,fftType,fftLengths){let fn2="state.ops.fft",parameter2=checkFftType(fn2,fftType),sizes=checkShape(
fn2,"fftLengths",fftLengths,1,2**32-1),input=variableOf(x)?lift(fn2,"x",x):settle(fn2,"x",readInput(fn2,"x",x,
TAKES[parameter2])),given=checkChoice(fn2,"x's dtype",input.dtype,DTYPE_NAMES),dtype=workingDtype(fn2,"x",given,
TAKES[parameter2]);if(sizes.length>0)return emit(fn2,tr_op.fft,[converted(fn2,input,dtype)],{parameter:parameter2,
sizes});let complex2=partDtype(dtype)==="float32"?"complex64":"complex128";return emit(fn2,tr_op.convert,[input],
{dtype:parameter2===FftType.RFFT?dtype:complex2})}var MAX_LENGTH2=2**32-1;function liftKey(fn2,key3,name="key"){let value2=lift(fn2,name,variableOf(key3)?key3:readKey(
fn2,key3,name));if(value2.dtype!=="key")throw wrongType(fn2,name,"a key",key3);return value2}function foldIn2(key3,data){
let fn2="state.ops.foldIn",parent=liftKey(fn2,key3),checked=typeof data=="number"?checkInteger(fn2,"data",data,
-(2**31),MAX_LENGTH2)>>>0:data,words=lift(fn2,"data",checked,typeof data=="number"?"uint32":"int64");return emit(
fn2,tr_op.foldIn,[parent,words.dtype.endsWith("int32")?words:emit(fn2,tr_op.word,[words])])}function split2(key3,numOrShape=2){
let fn2="state.ops.split",shape=typeof numOrShape=="object"?numOrShape:[numOrShape];return emit(fn2,tr_op.split,
[liftKey(fn2,key3)],{sizes:checkShape(fn2,"numOrShape",shape,0,MAX_LENGTH2)})}function draw2(fn2,definition,keys,shape,options,isTiled){
let{name,dtypes:dtypes2}=definition,{type}=variableOf(keys),given=checkOptions(fn2,options,name==="uniform"?["\
minval","maxval","dtype"]:["dtype"]),{minval,maxval,dtype:named=dtypes2[Number(type.x64)]}=given,dtype=checkChoice(
fn2,"dtype",named,dtypes2),bounds2=[];if(minval!==void 0||maxval!==void 0){!variableOf(minval)&&!variableOf(maxval)&&
describeCall(fn2,definition,keyKind(type),shape,{dtype,minval,maxval});let low=lift(fn2,"minval",minval===void 0?
0:minval,dtype);bounds2=broadcastTogether(fn2,[low,lift(fn2,"maxval",maxval===void 0?1:maxval,dtype)],!1)}let sizes=shape??
bounds2[0]?.shape??[];return emit(fn2,tr_op[name],[keys,...bounds2],{dtype,sizes,parameter:Number(isTiled)})}var samplers=new Map;
function sampler(namesake){let definition=definitionOf(namesake),fn2=`state.ops.${definition.name}`,op=(key3,shape,options)=>{
let isShapeless=shape===void 0||options===void 0&&isRecord(shape),lengths=isShapeless?void 0:checkShape(fn2,"s\
hape",shape,0,MAX_LENGTH2);return draw2(fn2,definition,liftKey(fn2,key3),lengths,isShapeless?shape??options:options,
!1)};return samplers.set(namesake,definition).set(op,definition),op}var bits2=sampler(bits),uniform2=sampler(uniform),
normal2=sampler(normal);function blockedFoldIn2(key3,totalSize,blockSize,tileSize,blockIndex){let fn2="state.o\
ps.blockedFoldIn",parent=liftKey(fn2,key3),positions=liftPositions(fn2,"blockIndex",blockIndex),known=Array.from(
blockIndex,position=>typeof position=="object"?0:position),{size,tiles}=blockTiles(fn2,totalSize,blockSize,tileSize,
known);return emit(fn2,tr_op.blockedFoldIn,[parent,...positions],{shape:size,sizes:tiles})}function traceEachTile(fn2,sample,keys,size,tileSize,options){
let block;for(let nth=0;nth<sizeOf(keys.shape);nth++){let index=keys.shape.map((length,axis)=>Math.floor(nth/sizeOf(
keys.shape.slice(axis+1)))%length),key3=emit(fn2,tr_op.dynamicSlice,[keys,...liftPositions(fn2,"tile",index)]),
tile=lift(fn2,"the sampler's result",sample(key3,[...tileSize],options??{}));if(!sameShape(tile.shape,tileSize))
throw wrongValue(fn2,"the sampler's result",`of shape ${showShape(tileSize)}`,tile);block??=emit(fn2,tr_op.broadcast,
[lift(fn2,"zero",0,tile.dtype)],{shape:size});let start=index.map((position,axis)=>position*tileSize[axis]);block=
emit(fn2,tr_op.dynamicUpdateSlice,[block,tile,...liftPositions(fn2,"tile",start)])}return block}function sampleBlock2(sample,keys,blockSize,tileSize,options){
let fn2="state.ops.sampleBlock",definition=samplers.get(sample);if(typeof sample!="function"||!definition&&definitionOf(
sample))throw wrongType(fn2,"sampler","bits, uniform, normal or a function made of ops",sample);let tileKeys=liftKey(
fn2,keys,"keys"),box=blockBox(fn2,tileKeys,blockSize,tileSize),tile=checkShape(fn2,"tileSize",box.tileSize,1,MAX_LENGTH2);
return definition?draw2(fn2,definition,tileKeys,tile,options,!0):traceEachTile(fn2,sample,tileKeys,box.size,tile,
options)}var showKeys=({impl,partitionable,x64},shape)=>`key[${shape}] with { impl: '${impl}', partitionable: ${partitionable}\
, x64: ${x64} }`;function readKeyWords(fn2,slot,value2){let key3=readKey(fn2,value2,slot.name);if(kindOf(key3)===
keyKind(slot)&&sameShape(key3.shape,slot.shape))return new Uint32Array(key3.words);let[expected,got]=[showKeys(
keyKind(slot),slot.shape),showKeys(kindOf(key3),key3.shape)];throw new TypeError(`${fn2}: ${slot.name} must be\
 ${expected}, but got ${got}`)}function readArgument(fn2,slot,value2){let{name,dtype,shape,isRef}=slot;if(dtype===
"key")return readKeyWords(fn2,slot,value2);let{kind,storageName}=DTYPES[dtype];if(typedArrayName(value2)===storageName&&
value2.length===slot.length&&kind!=="complex")return value2;let array=readArray(fn2,name,value2);if(isRef&&array.
data.buffer!==(isTypedArray(value2)?value2:value2.data)?.buffer)throw wrongType(fn2,name,`a ${storageName} for\
 the program to change`,value2);let isUnmarked=array.dtypeFrom!=="name",isStored=typedArrayName(array.data)===
storageName,takesNumbers=isUnmarked&&(isStored||array.dtypeFrom==="values")&&kind!=="complex",shapeFits=isTypedArray(
value2)?array.data.length===slot.length:sameShape(array.shape,shape),dtypeFits=array.dtype===dtype||takesNumbers;
if(shapeFits&&dtypeFits)return isStored?array.data:dataAs(fn2,name,array,dtype);let advice=kind==="complex"&&isUnmarked?
"; mark it with complex()":"";throw new(dtypeFits?RangeError:TypeError)(`${fn2}: ${name} must be ${showType(slot)}\
, but got ${showType(array)}${advice}`)}function readOut(fn2,{inputs,outputs},args){let options=args[inputs.length];
if(args.length!==inputs.length+1||!isRecord(options)||"shape"in options)throw new TypeError(`${fn2}: the argum\
ents must be (${inputs.map(showType).join(", ")}), but got ${show(args)}`);let{out=[]}=checkOptions(fn2,options,
["out"]);if(Array.isArray(out)&&out.length<=outputs.length)return[...out];throw wrongType(fn2,"out",`an array \
of up to ${outputs.length} typed arrays`,out)}function outputData(fn2,{name,dtype,length},out){if(dtype!=="key")
return out===void 0?new DTYPES[dtype].Storage(length):checkTypedArray(fn2,name,out,dtype,length);if(out===void 0)
return new Uint32Array(length);throw wrongType(fn2,name,"undefined, since that output is a key",out)}function checkApart(fn2,slots,arrays){
let byBuffer=new Map;arrays.forEach((data,i)=>{if(!data)return;let memory=isShared(data)?"shared":data.buffer,
earlier=byBuffer.get(memory)??[],clash=earlier.find(other=>overlaps(arrays[other],data));if(clash!==void 0)throw new TypeError(
`${fn2}: ${slots[clash].name} and ${slots[i].name} share memory, but each ref and out must have its own`);earlier.
push(i),byBuffer.set(memory,earlier)})}function readCall2(fn2,image,args){let{inputs,outputs}=image,out=args.length===
inputs.length?[]:readOut(fn2,image,args),given=inputs.map((slot,i)=>readArgument(fn2,slot,args[i])),refCount=0;
for(let i=0;i<inputs.length;i++){let{name,dtype,length,isRef}=inputs[i];(given[i].length!==length||length===0)&&
dtype!=="key"&&checkTypedArray(fn2,name,given[i],dtype,length),isRef&&refCount++}let targets=outputs.map((slot,i)=>outputData(
fn2,slot,out[i]));return refCount+out.length>1&&checkApart(fn2,[...inputs,...outputs],[...given.map((data,i)=>inputs[i].
isRef?data:void 0),...out]),{given,targets}}var LETTERS="abcdefghijklmnopqrstuvwxyz",WITHOUT_VALUE=["output","set","addUpdate"],variableName=nth=>`${LETTERS[nth%
LETTERS.length]}${Math.floor(nth/LETTERS.length)||""}`;function showCall(core,equation,op,names){let count=core.
getU32(equation+TR_EQUATION_AT_OPERAND_COUNT),operands=core.getWords(equation+TR_EQUATION_AT_OPERANDS,count),call=[
op,...operands.map(index=>names[index])].join(" "),parameter2=core.getU32(equation+TR_EQUATION_AT_PARAMETER),sizes=core.
getShape(equation+TR_EQUATION_AT_EXTRA);switch(op){case"fori":return`${call} {`;case"sum":return`${call} axes=\
[${[...Array(TR_MAX_RANK).keys()].filter(axis=>parameter2>>axis&1)}]`;case"fft":return`${call} ${Object.keys(FftType)[parameter2]}\
 lengths=[${sizes}]`;case"blockedFoldIn":return`${call} tiles=[${sizes}]`;default:return parameter2?`sampleBlo\
ck ${call} tileSize=[${sizes}]`:call}}function printProgram(core,program,labels){let length=core.getU32(program+
TR_PROGRAM_AT_LENGTH),names=[],lines=[];for(let index=0,depth=0,literals=0,variables=0;index<length;index++){let equation=program+
equationOffset(index),op=OP_NAMES[core.getU32(equation+TR_EQUATION_AT_OP)];if(op==="literal")names[index]=labels[literals++];else if(op===
"end")lines.push(`${"  ".repeat(--depth)}}`);else{let line=showCall(core,equation,op,names);WITHOUT_VALUE.includes(
op)||(names[index]=variableName(variables++),line=`${names[index]}: ${showType(readType(core,equation+TR_EQUATION_AT_TYPE))}\
 = ${line}`),lines.push("  ".repeat(depth)+line),op==="fori"&&depth++}}return lines.join(`
`)}var RUN2="program.run";function readValue(core,address,target){if(target.BYTES_PER_ELEMENT>=4)return core.read(
address,target);let wide=new Int32Array(target.length);core.read(address,wide),target.set(wide)}function refuseRun(core,program,fault){
let failure=program+TR_PROGRAM_AT_FAILURE,equation=program+core.getU32(failure+TR_FAILURE_AT_EQUATION),op=core.
getU32(equation+TR_EQUATION_AT_OP),name=OP_NAMES[op];if(fault!==TR_FAULT_OUT_OF_RANGE)return checkFault(`${RUN2}\
: ${name}`,fault);let position=new BigInt64Array(1);core.read(failure+TR_FAILURE_AT_POSITION,position);let axis=core.
getU32(failure+TR_FAILURE_AT_AXIS),whole=program+equationOffset(core.getU32(equation+TR_EQUATION_AT_OPERANDS)),
cause=`${name}: index ${position} is out of range on axis ${axis} of `;throw op===TR_OP_WORD?cause=`foldIn: da\
ta must be from -2^31 to 2^32 - 1, but got ${position}`:op===TR_OP_BLOCKED_FOLD_IN?cause+="the blocks in total\
Size":cause+=`${showType(readType(core,whole+TR_EQUATION_AT_TYPE))}; { outOfBounds: 'clamp' } would move it to\
 fit`,new RangeError(`${RUN2}: ${cause}`)}var partsOf,Program=class{#image;#constants;#labels;#writtenRefs;static{
partsOf=program=>#image in program?{image:program.#image,constants:program.#constants,labels:program.#labels}:
void 0}constructor(image,constants,labels,writtenRefs){this.#image=image,this.#constants=constants,this.#labels=
labels,this.#writtenRefs=[...writtenRefs]}run(...args){let{bytes,runBytes,workingBytes,inputs,constants,outputs}=this.#image,
{given,targets}=readCall2(RUN2,this.#image,args);return coreFor(workingBytes).scope(RUN2,core=>{let program=core.
reserve(runBytes);core.write(program,bytes);for(let i=0;i<inputs.length;i++)core.write(program+inputs[i].address,
widened(given[i]));for(let i=0;i<constants.length;i++)core.write(program+constants[i].address,this.#constants[i]);
let fault=core.c.tr_program_run(program);fault&&refuseRun(core,program,fault);for(let i=0;i<outputs.length;i++)
readValue(core,program+outputs[i].address,targets[i]);for(let i of this.#writtenRefs)readValue(core,program+inputs[i].
address,given[i])}),outputs.map((type,i)=>{let{dtype}=type,shape=[...type.shape];return dtype!=="key"?{data:targets[i],
shape,dtype}:makeKeys(keyKind(type),shape,targets[i])})}toString(){let{bytes}=this.#image;return coreFor(bytes.
length).scope("program.toString",core=>printProgram(core,core.put(bytes),this.#labels))}};function discharge(program){
let fn2="state.discharge",parts=partsOf(Object(program));if(!parts)throw wrongType(fn2,"program","from state.t\
race",program);let{bytes,clamps}=parts.image,rewrite=({core,address})=>checkFault(fn2,core.c.tr_program_discharge(
core.put(bytes),address));return new Program(build(fn2,clamps,rewrite),parts.constants,parts.labels,new Set)}var declared=new WeakSet;function declare(type){return Object.freeze(type.shape),declared.add(type),Object.freeze(
type)}function declareArray(fn2,shape,dtype,isRef){let lengths=checkShape(fn2,"shape",shape);return declare({dtype:checkChoice(
fn2,"dtype",dtype,DTYPE_NAMES),shape:lengths,isRef,prng:0,x64:!1})}var ref=(shape,dtype)=>declareArray("state.\
ref",shape,dtype,!0),value=(shape,dtype)=>declareArray("state.value",shape,dtype,!1),key2=(options,shape=[])=>declare(
keyType(readKind("state.key",options),checkShape("state.key","shape",shape)));function refPositions(fn2,index){
let positions=liftPositions(fn2,"index",index);if(!currentTrace(fn2).clamps)return positions;let wraps=({dtype},axis)=>/int/.
test(kindOf2(dtype))&&variableOf(index[axis]);return positions.map((position,axis)=>wraps(position,axis)?converted(
fn2,position,"int32"):position)}function write(fn2,op,target,index,value2){let positions=refPositions(fn2,index),
operand=readOperand(fn2,"value",value2),update=settle(fn2,"value",operand,target.dtype),shape=target.shape.slice(
positions.length);!ownDtype(operand)&&update.shape.length===0&&shape.length>0&&(update=emit(fn2,tr_op.broadcast,
[update],{shape}));let old=emit(fn2,op,[target,update,...positions]);return currentTrace(fn2).writtenRefs.add(
variableOf(target)?.index??0),old}var Ref=class extends Traced{get(index){return emit("ref.get",tr_op.get,[this,
...refPositions("ref.get",index)])}swap(index,value2){return write("ref.swap",tr_op.swap,this,index,value2)}set(index,value2){
write("ref.set",tr_op.set,this,index,value2)}addUpdate(index,value2){write("ref.addUpdate",tr_op.addUpdate,this,
index,value2)}};function callNow(fn2,name,body,parameters){let result=body(...parameters);if(typeof result?.then!=
"function"&&typeof result?.next!="function")return result;throw wrongType(fn2,`the result of ${name}`,"ready a\
t once",result,"a trace cannot wait")}function fori(lower,upper,body){let fn2="state.fori";if(typeof body!="fu\
nction")throw wrongType(fn2,"body","a function",body);if(arguments.length>3)throw new TypeError(`${fn2}: there\
 is no initial value to carry; keep state in a ref`);let trace2=currentTrace(fn2),index=emit(fn2,tr_op.fori,liftTogether(
fn2,["lower","upper"],[lower,upper],"int32"));try{callNow(fn2,"body",body,[index]),append(fn2,tr_op.end,[],{})}catch(error){
throw trace2.broken??={error},error}}function trace(args,body,options){let fn2="state.trace";if(!Array.isArray(
args))throw wrongType(fn2,"args","an array",args);let types=Array.from(args,(type,i)=>{if(declared.has(type))return type;
throw wrongType(fn2,`args[${i}]`,"from state.ref, state.value or state.key",type)});if(typeof body!="function")
throw wrongType(fn2,"fn","a function",body);let{outOfBounds="error"}=checkOptions(fn2,options,["outOfBounds"]),
clamps=checkChoice(fn2,"outOfBounds",outOfBounds,["error","clamp"])==="clamp",recorded={clamps,constants:[],labels:[],
literals:new Map,writtenRefs:new Set},image=build(fn2,clamps,builder=>recording(Object.assign(recorded,{builder}),
()=>{let inputs=types.map(type=>type.isRef?new Ref(append(fn2,tr_op.input,[],type)):emit(fn2,tr_op.input,[],type)),
outputs=callNow(fn2,"fn",body,inputs)??[];if(recorded.broken)throw recorded.broken.error;if(!Array.isArray(outputs))
throw wrongType(fn2,"the result of fn","an array of outputs, such as [x]",outputs);Array.from(outputs,(output,i)=>lift(
fn2,`output ${i}`,output)).forEach((output,i)=>append(`${fn2}: output ${i}`,tr_op.output,[output],{}))}));return new Program(
image,recorded.constants,recorded.labels,recorded.writtenRefs)}var tf_exports={};__export(tf_exports,{Algorithm:()=>Algorithm,Generator:()=>Generator,convertAlgToInt:()=>convertAlgToInt,
foldIn:()=>foldIn3,getKeyCounterAlg:()=>getKeyCounterAlg,split:()=>split3,statelessBinomial:()=>statelessBinomial,
statelessCategorical:()=>statelessCategorical,statelessGamma:()=>statelessGamma,statelessNormal:()=>statelessNormal,
statelessPoisson:()=>statelessPoisson,statelessShuffle:()=>statelessShuffle,statelessTruncatedNormal:()=>statelessTruncatedNormal,
statelessUniform:()=>statelessUniform});var Algorithm=Object.freeze({PHILOX:TR_TF_PHILOX,THREEFRY:TR_TF_THREEFRY,AUTO_SELECT:TR_TF_AUTO_SELECT});function checkAlgorithm(fn2,alg){
let isName=typeof alg=="string";if(!isName&&!Number.isInteger(alg))throw wrongType(fn2,"alg","a name or a tf.A\
lgorithm",alg);let given=isName?alg.trim().toUpperCase().replace(/[-_]/g,""):alg,entries=Object.entries(Algorithm);
for(let[name,number]of entries)if(given===number||given===name.replace("_",""))return number;let[philox,threefry,
auto]=entries.map(([name,number])=>isName?`'${name.toLowerCase()}'`:number);throw wrongValue(fn2,"alg",`${philox}\
 for Philox, ${threefry} for ThreeFry or ${auto} for auto-selection`,alg)}var convertAlgToInt=alg=>checkAlgorithm(
"tf.convertAlgToInt",alg);function checkMode(fn2,{alg,jit},usual=TR_TF_AUTO_SELECT){let algorithm=alg==null?usual:
checkAlgorithm(fn2,alg),needsJit=algorithm===TR_TF_THREEFRY;if(jit===void 0)return{algorithm,jit:needsJit};if(!checkBoolean(
fn2,"jit",jit)&&needsJit)throw wrongValue(fn2,"jit","true or left out",jit,"TensorFlow has Threefry only under\
 jit_compile=True");return{algorithm,jit:jit===!0}}function checkEager(fn2,mode){if(!mode.jit)return mode;throw new RangeError(
`${fn2}: jit and alg 'threefry' cannot be used; TensorFlow has no such kernel for the CPU`)}var isInt32=value2=>typeof value2=="number"&&(value2|0)===value2,checkInt64=(fn2,name,value2)=>checkBigInteger(
fn2,name,value2,-(2n**63n),2n**63n-1n);function listOf(fn2,name,value2,expected){let list=isRecord(value2)&&"s\
hape"in value2?readArray(fn2,name,value2).data:value2;if(Array.isArray(list))return list;if(!isTypedArray(list)||
typedArrayName(list)?.startsWith("Float"))throw wrongType(fn2,name,expected,value2);return checkAttached(fn2,name,
list),list}function checkSeed(fn2,value2){let expected="a pair of integers, such as [42, 0]",list=listOf(fn2,"\
seed",value2,expected);if(list.length!==2)throw wrongValue(fn2,"seed",expected,value2);let low=list[0],high=list[1];
if(!Array.isArray(list)){let dtype=PLAIN_DTYPES[typedArrayName(list)??""];return{low,high,dtype:DTYPES[dtype].
bytes<4?"int32":dtype}}return isInt32(low)&&isInt32(high)?{low,high,dtype:"int32"}:{low:checkInt64(fn2,"seed[0\
]",low),high:checkInt64(fn2,"seed[1]",high),dtype:"int64"}}function setStream(core,address,{low,high,key:key3},{
algorithm,jit}){core.setU64(address+TR_TF_STREAM_AT_COUNTER,low),core.setU64(address+TR_TF_STREAM_AT_COUNTER+8,
high),core.setU32(address+TR_TF_STREAM_AT_ALGORITHM,algorithm),core.setU32(address+TR_TF_STREAM_AT_JIT,Number(
jit)),key3===void 0?core.c.tr_tf_seed(address):core.setU64(address+TR_TF_STREAM_AT_KEY,key3)}var FLOATS2=["float32","float64","float16","bfloat16"],GAMMA_DTYPES=["float32","float64","float16"],INTEGERS2=[
"int32","int64","uint32","uint64"],INDICES=["int32","int64"],UNIFORM_DTYPES=[...FLOATS2,...INTEGERS2],COUNT_DTYPES=[
...INDICES,...GAMMA_DTYPES],SCALAR2=[],ABSENT={name:"",domain:"",values:0,shape:SCALAR2};function parameter(fn2,name,value2,domain){
if(typeof value2=="number")return{name,domain,values:value2,shape:SCALAR2,dtype:void 0};let array=readArray(fn2,
name,value2);checkWorkingSet(fn2,name,8*array.data.length);let dtype=array.dtypeFrom==="values"?void 0:array.dtype;
return{name,domain,values:dataAs(fn2,name,array,"float64"),shape:array.shape,dtype}}var precisionOf2=({dtype="\
float32"})=>DTYPES[dtype].kind==="float"?dtype:"float64";function plainRequest(distribution,dtype,shape,first=ABSENT,second=ABSENT){
return{distribution,dtype,shape,precision:dtype,first,second,jointShape:first.shape,lowest:0,span:0}}function request(fn2,distribution,dtype,size,first,second,mustEndShape){
let shape=checkShape(fn2,"shape",size),result=plainRequest(distribution,dtype,shape,first,second);if(first.shape.
length+second.shape.length===0)return result;let joint=broadcastShapes(first.shape,second.shape),whole=joint&&
(mustEndShape?joint:broadcastShapes(joint,shape));if(!joint||!whole||!sameShape(whole,shape.slice(-whole.length))){
let given=[first,second].filter(({name})=>name).map(p=>`${p.name} ${showShape(p.shape)}`),rule=mustEndShape?"t\
he last axes of shape":"shape";throw new RangeError(`${fn2}: ${given.join(" and ")} must broadcast to ${rule} ${showShape(
shape)}`)}return result.jointShape=joint,result}function fullRange(fn2,shape,{dtype="uint64"}){return request(
fn2,"integers",checkChoice(fn2,"dtype",dtype,INTEGERS2),shape,ABSENT,ABSENT)}function integerBound(fn2,name,value2,dtype){
if(isInt32(value2))return value2;let array=typeof value2=="object"&&value2!==null?readArray(fn2,name,value2):void 0;
if(array&&array.data.length!==1)throw wrongValue(fn2,name,`one integer for ${dtype}`,value2);let[min2,max2]=integerRange(
dtype);return checkBigInteger(fn2,name,array?array.data[0]:value2,min2,max2)}function uniform3(fn2,shape,{dtype:name="\
float32",minval,maxval}){let dtype=checkChoice(fn2,"dtype",name,UNIFORM_DTYPES),{kind}=DTYPES[dtype];if(kind===
"float"){let low2=parameter(fn2,"minval",minval??0,"finite"),high2=parameter(fn2,"maxval",maxval??1,"at least \
minval and a finite way above it");return request(fn2,"uniform",dtype,shape,low2,high2)}let result=fullRange(fn2,
shape,{dtype});if((minval??maxval??null)===null)return result;if(kind==="uint")throw wrongValue(fn2,"dtype","i\
nt32 or int64 when minval or maxval is given",dtype);let low=integerBound(fn2,"minval",minval??0,dtype),high=integerBound(
fn2,"maxval",maxval,dtype);if(high<=low)throw wrongValue(fn2,"maxval",`above minval, ${low}`,maxval);return result.
lowest=low,result.span=isInt32(low)&&isInt32(high)?high-low:BigInt(high)-BigInt(low),result}var gaussian=distribution=>(fn2,shape,{
dtype="float32",mean=0,stddev=1})=>{let centre=parameter(fn2,"mean",mean,"finite"),spread=parameter(fn2,"stdde\
v",stddev,"finite and not negative");return request(fn2,distribution,checkChoice(fn2,"dtype",dtype,FLOATS2),shape,
centre,spread)},normal3=gaussian("normal"),truncatedNormal2=gaussian("truncatedNormal");function gamma2(fn2,shape,{
dtype="float32",alpha,beta:beta2}){let concentration=parameter(fn2,"alpha",alpha,"positive and finite"),rate=parameter(
fn2,"beta",beta2??1,"positive and finite");return request(fn2,"gamma",checkChoice(fn2,"dtype",dtype,GAMMA_DTYPES),
shape,concentration,rate,!0)}var COUNTABLE="from 0 to the largest value";function poisson2(fn2,shape,{dtype="i\
nt32",lam}){let rate=parameter(fn2,"lam",lam,COUNTABLE),result=request(fn2,"poisson",checkChoice(fn2,"dtype",dtype,
COUNT_DTYPES),shape,rate,ABSENT,!0);return result.precision=isInt32(lam)?"float64":precisionOf2(rate),result}function binomial2(fn2,shape,{
dtype,outputDtype=dtype??"int32",counts,probs}){if(dtype!==void 0&&dtype!==outputDtype)throw wrongValue(fn2,"d\
type","left out beside outputDtype",dtype);let type=checkChoice(fn2,dtype===void 0?"outputDtype":"dtype",outputDtype,
COUNT_DTYPES),trials=parameter(fn2,"counts",counts,COUNTABLE),chances=parameter(fn2,"probs",probs,"from 0 to 1"),
result=request(fn2,"binomial",type,shape,trials,chances,!0),countsDecide=!chances.dtype&&trials.dtype?.includes(
"float");return result.precision=precisionOf2(countsDecide?trials:chances),result}function categorical2(fn2,logits,{
dtype="int64",numSamples}){let table=parameter(fn2,"logits",logits,"finite or -Infinity, with a finite one in \
each row");if(table.shape.length!==2||table.shape[1]===0)throw wrongValue(fn2,"the shape of logits","[batch, c\
lasses], with at least one class",table.shape);let shape=[table.shape[0],checkInteger(fn2,"numSamples",numSamples)],
result=plainRequest("categorical",checkChoice(fn2,"dtype",dtype,INDICES),shape,table);return result.precision=
precisionOf2(table),result}function setParameter2(core,address,{values,shape}){let copy=core.reserve(8*sizeOf(shape)+TR_TF_SPARE_BYTES);typeof values==
"number"?core.setF64(copy,values):core.write(copy,values),core.setU32(address+TR_TF_PARAMETER_AT_VALUES,copy),
core.setShape(address+TR_TF_PARAMETER_AT_SHAPE,shape)}function putRequest2(fn2,core,request2,origin,mode){let address=core.
reserve(TR_TF_REQUEST_BYTES);if(setStream(core,address+TR_TF_REQUEST_AT_STREAM,origin,mode),core.setU32(address+
TR_TF_REQUEST_AT_DISTRIBUTION,tr_tf_distribution[request2.distribution]),core.setU32(address+TR_TF_REQUEST_AT_DTYPE,
DTYPES[request2.dtype].code),core.setShape(address+TR_TF_REQUEST_AT_SHAPE,request2.shape),request2.distribution===
"integers")return core.setU64(address+TR_TF_REQUEST_AT_LOWEST,request2.lowest),core.setU64(address+TR_TF_REQUEST_AT_SPAN,
request2.span),address;core.setU32(address+TR_TF_REQUEST_AT_PRECISION,DTYPES[request2.precision].code),core.setShape(
address+TR_TF_REQUEST_AT_JOINT_SHAPE,request2.jointShape),setParameter2(core,address+TR_TF_REQUEST_AT_FIRST,request2.
first),setParameter2(core,address+TR_TF_REQUEST_AT_SECOND,request2.second);let fault=core.c.tr_tf_prepare(address);
if(fault===TR_TF_NO_FAULT)return address;let{name,domain}=fault===TR_TF_BAD_FIRST?request2.first:request2.second,
note=`parameters are rounded to ${request2.precision}, and dtype is ${request2.dtype}`;throw wrongValue(fn2,name,
domain,core.getF64(address+TR_TF_REQUEST_AT_REFUSED),note)}function draw3(fn2,request2,origin,mode,out){let{dtype,
shape,first,second}=request2,size=checkedLength(fn2,"the result",dtype,shape);if(size===0&&sizeOf(request2.jointShape)>
TR_TF_WINDOW)return{data:resultData(fn2,dtype,shape,out),shape,dtype};let parameterBytes=8*(sizeOf(first.shape)+
sizeOf(second.shape));return checkWorkingSet(fn2,first.name,parameterBytes),coreFor(parameterBytes).scope(fn2,
core=>{let address=putRequest2(fn2,core,request2,origin,mode),step=size>TR_TF_WINDOW?Math.min(size,core.c.tr_tf_window(
address)):size,window=core.reserve(step*DTYPES[dtype].bytes+TR_TF_SPARE_BYTES),data=resultData(fn2,dtype,shape,
out);for(let done=0;done<size;done+=step){let count=Math.min(size-done,step);core.c.tr_tf_fill(address,done,count,
window),core.read(window,data,done,count)}return{data,shape,dtype}})}function drawWords(fn2,shape,origin,mode){
let count=sizeOf(shape);return sharedCore().scope(fn2,core=>{let address=putRequest2(fn2,core,plainRequest("in\
tegers","int32",shape),origin,mode),words=core.reserve(4*count+TR_TF_SPARE_BYTES);return core.c.tr_tf_fill(address,
0,count,words),core.getWords(words,count)})}var MOST_CHILDREN=2**21,STREAM_OPTIONS=["alg","jit"];function checkChildren(fn2,name,value2){let count=checkInteger(
fn2,name,value2);if(count>MOST_CHILDREN)throw wrongValue(fn2,name,`at most ${MOST_CHILDREN}`,value2,"split in \
two steps");return count}function getKeyCounterAlg(seed,alg){let fn2="tf.getKeyCounterAlg",origin=checkSeed(fn2,
seed),mode=checkMode(fn2,{alg});return sharedCore().scope(fn2,core=>{let stream=core.reserve(TR_TF_STREAM_BYTES),
key3=new BigUint64Array(1),counter=new BigUint64Array(mode.algorithm===Algorithm.THREEFRY?1:2);return setStream(
core,stream,origin,mode),core.read(stream+TR_TF_STREAM_AT_KEY,key3),core.read(stream+TR_TF_STREAM_AT_COUNTER,counter),
{key:key3,counter,alg:mode.algorithm}})}function split3(seed,num=2,options){let fn2="tf.split",origin=checkSeed(
fn2,seed),count=checkChildren(fn2,"num",num),mode=checkMode(fn2,checkOptions(fn2,options,STREAM_OPTIONS));if(count===
2&&origin.dtype==="int32"){let words=drawWords(fn2,[2,2],origin,mode);return[[words[0]|0,words[1]|0],[words[2]|
0,words[3]|0]]}let{data}=draw3(fn2,fullRange(fn2,[count,2],origin),origin,mode),isUnsigned=origin.dtype.startsWith(
"u"),seeds=[];for(let i=0;i<2*count;i+=2)seeds.push(isUnsigned?data.slice(i,i+2):[data[i],data[i+1]]);return seeds}
function foldIn3(seed,data,options){let fn2="tf.foldIn",origin=checkSeed(fn2,seed),second=isInt32(data)?data|0:
checkInt64(fn2,"data",data),mode=checkMode(fn2,checkOptions(fn2,options,STREAM_OPTIONS));return[isInt32(data)?
drawWords(fn2,[],origin,mode)[0]|0:draw3(fn2,fullRange(fn2,[],{dtype:"int64"}),origin,mode).data[0],second]}var JSON_VERSION=1,UNIFORM_OPTIONS=["minval","maxval","dtype","out"],NORMAL_OPTIONS=["mean","stddev","dtype","\
out"],BINOMIAL_OPTIONS=["counts","probs","dtype","out"],OUTPUT_OPTIONS=["dtype","out"];function generatorMode(fn2,options){
return checkMode(fn2,typeof options=="string"||typeof options=="number"?{alg:options}:checkOptions(fn2,options,
STREAM_OPTIONS),Algorithm.PHILOX)}var stateLength=mode=>mode.algorithm===Algorithm.THREEFRY?2:3,checkWord=(fn2,name,value2)=>checkBigInteger(
fn2,name,value2,-(2n**63n),2n**64n-1n);function checkWords(fn2,name,value2,length){let expected=`a list of ${length}\
 integers for this algorithm`,list=listOf(fn2,name,value2,expected);if(list.length!==length)throw wrongValue(fn2,
name,expected,value2);return Array.from({length},(_,i)=>checkWord(fn2,`${name}[${i}]`,list[i]))}function stateFromSeed(fn2,seed,mode){
let length=stateLength(mode);if(typeof seed=="number"||typeof seed=="bigint"){let whole=typeof seed=="bigint"?
seed:checkWord(fn2,"seed",seed);return Array.from({length},(_,i)=>whole>>BigInt(64*i))}let list=listOf(fn2,"se\
ed",seed,"an integer or a list of integers"),padding=Math.max(length-list.length,0);return Array.from({length},
(_,i)=>i<padding?0n:checkWord(fn2,`seed[${i-padding}]`,list[i-padding]))}function stateFromKeyCounter(fn2,key3,counter,mode){
let last=typeof key3=="object"?checkWords(fn2,"key",key3,1):[checkWord(fn2,"key",key3)];return[...checkWords(fn2,
"counter",counter,stateLength(mode)-1),...last]}var Generator=class _Generator{#mode;#counter=0n;#key=0n;constructor(state,options){
this.#mode=generatorMode("tf.Generator",options),this.#setState(checkWords("tf.Generator","state",state,stateLength(
this.#mode)))}static#of(words,{algorithm,jit}){return new _Generator(BigInt64Array.from(words),{alg:algorithm,
jit})}static fromSeed(seed,options){let fn2="tf.Generator.fromSeed",mode=generatorMode(fn2,options);return _Generator.#of(
stateFromSeed(fn2,seed,mode),mode)}static fromState(state,options){let fn2="tf.Generator.fromState",mode=generatorMode(
fn2,options);return _Generator.#of(checkWords(fn2,"state",state,stateLength(mode)),mode)}static fromKeyCounter(key3,counter,options){
let fn2="tf.Generator.fromKeyCounter",mode=generatorMode(fn2,options);return _Generator.#of(stateFromKeyCounter(
fn2,key3,counter,mode),mode)}static fromNonDeterministicState(options){let mode=generatorMode("tf.Generator.fr\
omNonDeterministicState",options);return _Generator.#of([...crypto.getRandomValues(new BigInt64Array(stateLength(
mode)))],mode)}static fromJSON(parsed){let fn2="tf.Generator.fromJSON";if(!isRecord(parsed)||!Array.isArray(parsed.
state))throw wrongType(fn2,"parsed","a generator's JSON, parsed",parsed);let{version,state}=parsed;if(version!==
JSON_VERSION)throw wrongValue(fn2,"parsed.version",`${JSON_VERSION}`,version);let mode=checkMode(fn2,parsed),words=state.
slice(0,4).map(word=>typeof word=="string"&&/^-?\d{1,20}$/.test(word)?BigInt(word):word);return _Generator.#of(
checkWords(fn2,"parsed.state",words,stateLength(mode)),mode)}toJSON(){return{version:JSON_VERSION,alg:this.algorithm,
jit:this.jit,state:Array.from(this.state,String)}}get algorithm(){return this.#mode.algorithm}get jit(){return this.#mode.
jit}get key(){return this.#key}get state(){let state=new BigInt64Array(stateLength(this.#mode));return state.set(
[this.#counter,this.#counter>>64n]),state[state.length-1]=this.#key,state}#setState(words){this.#counter=BigInt.
asUintN(64,words[0])+(words.length>2?words[1]<<64n:0n),this.#key=BigInt.asIntN(64,words[words.length-1])}reset(state){
this.#setState(checkWords("tf.Generator.reset","state",state,stateLength(this.#mode)))}resetFromSeed(seed){this.#setState(
stateFromSeed("tf.Generator.resetFromSeed",seed,this.#mode))}resetFromKeyCounter(key3,counter){this.#setState(
stateFromKeyCounter("tf.Generator.resetFromKeyCounter",key3,counter,this.#mode))}#advance(elements){this.#counter+=
BigInt(elements)*BigInt(TR_TF_BLOCKS_APART)}skip(delta){let elements=checkBigInteger("tf.Generator.skip","delt\
a",delta,0n,2n**56n-1n),{state}=this;return this.#advance(elements),state}#draw(fn2,request2,out){let origin={
low:this.#counter,high:this.#counter>>64n,key:this.#key},result=draw3(fn2,request2,origin,this.#mode,out),{length}=result.
data;return this.#advance(request2.distribution==="binomial"?50*(length+3*sizeOf(request2.jointShape)):length),
result}#sample(fn2,describe,known,shape,given){let options=checkOptions(fn2,given,known),{out}=options;return this.#draw(
fn2,describe(fn2,shape,options),out)}uniform(shape,options){return this.#sample("tf.Generator.uniform",uniform3,
UNIFORM_OPTIONS,shape,options)}uniformFullInt(shape,options){return this.#sample("tf.Generator.uniformFullInt",
fullRange,OUTPUT_OPTIONS,shape,options)}normal(shape,options){return this.#sample("tf.Generator.normal",normal3,
NORMAL_OPTIONS,shape,options)}truncatedNormal(shape,options){return this.#sample("tf.Generator.truncatedNormal",
truncatedNormal2,NORMAL_OPTIONS,shape,options)}binomial(shape,options){let fn2="tf.Generator.binomial";return checkEager(
fn2,this.#mode),this.#sample(fn2,binomial2,BINOMIAL_OPTIONS,shape,options)}#drawKeys(fn2,count,out){return this.#draw(
fn2,fullRange(fn2,[count],{dtype:"int64"}),out).data}makeSeeds(count=1,options){let fn2="tf.Generator.makeSeed\
s",shape=[2,checkInteger(fn2,"count",count)],data=resultData(fn2,"int64",shape,checkOptions(fn2,options,["out"]).
out);return this.#drawKeys(fn2,shape[1],data.subarray(0,shape[1])),{data:data.fill(0n,shape[1]),shape,dtype:"i\
nt64"}}split(count=1){let fn2="tf.Generator.split",counter=new BigInt64Array(stateLength(this.#mode)-1),keys=this.#drawKeys(
fn2,checkChildren(fn2,"count",count));return Array.from(keys,key3=>_Generator.#of([...counter,key3],this.#mode))}};var fn="tf.statelessShuffle";function isNumeric(row){let item=row;for(let depth=0;Array.isArray(item)&&item.length>
0&&depth<32;depth++)item=item[0];let type=typeof item;return type==="number"||type==="bigint"||type==="boolean"||
Array.isArray(item)||isTypedArray(item)}function shuffleRows({data:rows,shape,dtype},origin,mode,out){checkWorkingSet(
fn,"x",rows.byteLength);let data=resultData(fn,dtype,shape,out),count=rows.length>0?shape[0]??1:0;return coreFor(
rows.byteLength).scope(fn,core=>{let stream=core.reserve(TR_TF_STREAM_BYTES),address=core.put(rows);setStream(
core,stream,origin,mode),core.c.tr_tf_shuffle(stream,address,count,rows.byteLength/count),core.read(address,data)}),
{data,shape,dtype}}function statelessShuffle(x,options){let given=checkOptions(fn,options,["seed","out","alg",
"jit"]),{seed,out}=given,origin=checkSeed(fn,seed),mode=checkEager(fn,checkMode(fn,given));if(Array.isArray(x)&&
checkWorkingSet(fn,"x",16*x.length),!Array.isArray(x)||x.every(isNumeric))return shuffleRows(readArray(fn,"x",
x),origin,mode,out);if(out!==void 0)throw wrongValue(fn,"out","left out when x is not made of numbers",out);let positions=Uint32Array.
from(x.keys());return shuffleRows({data:positions,shape:[x.length],dtype:"uint32"},origin,mode,positions),Array.
from(positions,position=>x[position])}function sampler2(name,describe,parameters,checkKernel){let fn2=`tf.${name}`,known=["seed",...parameters,"dtyp\
e","out","alg","jit"];return(shape,given)=>{let options=checkOptions(fn2,given,known),{seed,out}=options,origin=checkSeed(
fn2,seed),mode=checkMode(fn2,options),request2=describe(fn2,shape,options);return checkKernel?.(fn2,mode,request2),
draw3(fn2,request2,origin,mode,out)}}var statelessUniform=sampler2("statelessUniform",uniform3,["minval","maxv\
al"]),statelessNormal=sampler2("statelessNormal",normal3,["mean","stddev"]),statelessTruncatedNormal=sampler2(
"statelessTruncatedNormal",truncatedNormal2,["mean","stddev"]),statelessGamma=sampler2("statelessGamma",gamma2,
["alpha","beta"],checkEager),statelessPoisson=sampler2("statelessPoisson",poisson2,["lam"],checkEager),statelessBinomial=sampler2(
"statelessBinomial",binomial2,["counts","probs","outputDtype"],checkEager);function checkCategoricalKernel(fn2,mode,{
precision}){if(mode.jit&&mode.algorithm!==Algorithm.AUTO_SELECT)throw new RangeError(`${fn2}: alg must be left\
 out, since TensorFlow takes none here`);if(mode.jit&&precision.endsWith("16"))throw wrongValue(fn2,"logits","\
float32 or float64 under jit",precision)}var statelessCategorical=sampler2("statelessCategorical",categorical2,
["numSamples"],checkCategoricalKernel);export{blocked_exports as blocked,complex,fft_exports as fft,field_exports as field,random_exports as random,signal_exports as signal,
state_exports as state,tf_exports as tf};
